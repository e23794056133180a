//! Hashing.

#[on_demand]
mod sip;

#[doc(hidden)]
pub use self::sip::Sip;
pub use self::sip::SipHasher;

use crate::marker::PhantomData;
use crate::{fmt, slice};

/// A type whose values can be fed to a `Hasher`.
pub trait Hash {
    /// Feeds this value to `state`.
    fn hash<H: Hasher>(&self, state: &mut H);
    /// Feeds each of `values` to `state`.
    fn hash_slice<H: Hasher>(values: &[Self], state: &mut H)
    where
        Self: Sized,
    {
        for value in values {
            value.hash(state)
        }
    }
}

macro_rules! writers {
    ($($t:ident $write:ident $signed:ident $write_signed:ident)*) => {$(
        /// Takes in an unsigned number.
        fn $write(&mut self, value: $t) {
            self.write(&value.to_ne_bytes())
        }
        /// Takes in a signed number.
        fn $write_signed(&mut self, value: $signed) {
            self.$write(value as $t)
        }
    )*};
}

/// Makes one number of many bytes.
pub trait Hasher {
    /// The hash of all that was written.
    fn finish(&self) -> u64;
    /// Takes in bytes.
    fn write(&mut self, bytes: &[u8]);

    writers! {
        u8 write_u8 i8 write_i8 u16 write_u16 i16 write_i16 u32 write_u32 i32 write_i32
        u64 write_u64 i64 write_i64 u128 write_u128 i128 write_i128 usize write_usize isize write_isize
    }
}

macro_rules! integers {
    ($($t:ident $write:ident)*) => {
        $(impl Hash for $t {
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.$write(*self)
            }
            fn hash_slice<H: Hasher>(values: &[$t], state: &mut H) {
                state.write(unsafe { slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) })
            }
        })*

        impl<H: Hasher + ?Sized> Hasher for &mut H {
            fn finish(&self) -> u64 {
                H::finish(self)
            }
            fn write(&mut self, bytes: &[u8]) {
                H::write(self, bytes)
            }
            $(fn $write(&mut self, value: $t) {
                H::$write(self, value)
            })*
        }
    };
}
integers! {
    u8 write_u8 i8 write_i8 u16 write_u16 i16 write_i16 u32 write_u32 i32 write_i32
    u64 write_u64 i64 write_i64 u128 write_u128 i128 write_i128 usize write_usize isize write_isize
}

impl Hash for bool {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u8(*self as u8)
    }
}
impl Hash for char {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(*self as u32)
    }
}
impl Hash for str {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.as_bytes());
        state.write_u8(0xff)
    }
}
impl<T: Hash> Hash for [T] {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        T::hash_slice(self, state)
    }
}
impl<T: Hash, const N: usize> Hash for [T; N] {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state)
    }
}
impl<T: Hash + ?Sized> Hash for &T {
    fn hash<H: Hasher>(&self, state: &mut H) {
        T::hash(self, state)
    }
}
impl<T: Hash + ?Sized> Hash for &mut T {
    fn hash<H: Hasher>(&self, state: &mut H) {
        T::hash(self, state)
    }
}
impl<T: ?Sized> Hash for *const T {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for word in crate::ptr::words_of(self) {
            state.write_usize(*word)
        }
    }
}
impl<T: ?Sized> Hash for *mut T {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cast_const().hash(state)
    }
}
impl<T: ?Sized> Hash for PhantomData<T> {
    fn hash<H: Hasher>(&self, _state: &mut H) {}
}

/// Makes hashers that agree with each other.
pub trait BuildHasher {
    type Hasher: Hasher;
    /// A new hasher.
    fn build_hasher(&self) -> Self::Hasher;
    /// The hash of one value.
    fn hash_one<T: Hash>(&self, value: T) -> u64
    where
        Self: Sized,
    {
        let mut hasher = self.build_hasher();
        value.hash(&mut hasher);
        hasher.finish()
    }
}

/// Makes the default value of the hasher `H`.
pub struct BuildHasherDefault<H>(PhantomData<fn() -> H>);

impl<H> BuildHasherDefault<H> {
    /// The one value of this type.
    pub const fn new() -> Self {
        BuildHasherDefault(PhantomData)
    }
}
impl<H: Default + Hasher> BuildHasher for BuildHasherDefault<H> {
    type Hasher = H;
    fn build_hasher(&self) -> H {
        H::default()
    }
}
impl<H> Clone for BuildHasherDefault<H> {
    fn clone(&self) -> Self {
        Self::new()
    }
}
impl<H> Default for BuildHasherDefault<H> {
    fn default() -> Self {
        Self::new()
    }
}
impl<H> PartialEq for BuildHasherDefault<H> {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}
impl<H> Eq for BuildHasherDefault<H> {}
impl<H> fmt::Debug for BuildHasherDefault<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("BuildHasherDefault")
    }
}
