//! Views of a row of values.

#[adds_methods(slice)]
mod chunks;
mod index;
#[adds_impls(IntoIterator; ref)]
#[adds_methods(slice)]
mod iter;
mod methods;
#[adds_impls(PartialEq, Eq, PartialOrd, Ord; slice)]
#[adds_methods(slice)]
mod order;
#[adds_methods(slice)]
mod parts;
#[adds_methods(slice)]
mod split;

pub use self::chunks::{ArrayWindows, Chunks, ChunksExact, ChunksExactMut, ChunksMut, Windows};
pub use self::chunks::{RChunks, RChunksExact, RChunksExactMut, RChunksMut};
pub use self::index::SliceIndex;
pub(crate) use self::index::bounds_of;
#[doc(hidden)]
pub use self::index::checked_bounds;
pub use self::iter::{Iter, IterMut};
pub use self::parts::GetDisjointMutError;
pub use self::split::{ChunkBy, ChunkByMut, RSplit, RSplitMut, RSplitN, RSplitNMut};
pub use self::split::{Split, SplitInclusive, SplitInclusiveMut, SplitMut, SplitN, SplitNMut};
pub use crate::ascii::EscapeAscii;

use crate::intrinsics;

/// The slice of `len` values that starts at `data`.
pub const unsafe fn from_raw_parts<'a, T>(data: *const T, len: usize) -> &'a [T] {
    &*intrinsics::slice_from_raw_parts(data, len)
}
/// The mutable slice of `len` values that starts at `data`.
pub const unsafe fn from_raw_parts_mut<'a, T>(data: *mut T, len: usize) -> &'a mut [T] {
    &mut *intrinsics::slice_from_raw_parts(data as *const T, len)
}
/// One value as a slice.
pub const fn from_ref<T>(value: &T) -> &[T] {
    unsafe { from_raw_parts(value as *const T, 1) }
}
/// One value as a mutable slice.
pub const fn from_mut<T>(value: &mut T) -> &mut [T] {
    unsafe { from_raw_parts_mut(value as *mut T, 1) }
}

impl<T> Default for &[T] {
    fn default() -> Self {
        &[]
    }
}
impl<T> Default for &mut [T] {
    fn default() -> Self {
        &mut []
    }
}
impl<T> AsRef<[T]> for [T] {
    fn as_ref(&self) -> &[T] {
        self
    }
}
impl<T> AsMut<[T]> for [T] {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}
