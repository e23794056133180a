//! What is asked of an allocator.

use crate::ptr::{self, NonNull};
use crate::{fmt, mem};

/// The size and alignment of a block of memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    size: usize,
    align: Alignment,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[rustc_layout_scalar_valid_range_start(1)]
#[rustc_layout_scalar_valid_range_end(0x8000_0000)]
struct Alignment(usize);

impl Layout {
    /// The layout, if `align` is a power of two and the padded size fits an `isize`.
    pub const fn from_size_align(size: usize, align: usize) -> Result<Self, LayoutError> {
        if align.is_power_of_two() && size <= 0x8000_0000 - align {
            Ok(Layout { size, align: Alignment(align) })
        } else {
            Err(LayoutError)
        }
    }
    /// A layout that the caller promises is valid.
    pub const unsafe fn from_size_align_unchecked(size: usize, align: usize) -> Self {
        Layout { size, align: Alignment(align) }
    }
    /// The layout of a `T`.
    pub const fn new<T>() -> Self {
        Layout { size: size_of::<T>(), align: Alignment(align_of::<T>()) }
    }
    /// The layout of this value.
    pub const fn for_value<T: ?Sized>(value: &T) -> Self {
        Layout { size: size_of_val(value), align: Alignment(mem::align_of_val(value)) }
    }
    /// The layout of `count` values in a row.
    pub const fn array<T>(count: usize) -> Result<Self, LayoutError> {
        Self::new::<T>().repeat_packed(count)
    }
    /// The size in bytes.
    pub const fn size(&self) -> usize {
        self.size
    }
    /// The alignment in bytes.
    pub const fn align(&self) -> usize {
        self.align.0
    }
    /// An aligned pointer that must not be read through.
    pub const fn dangling_ptr(&self) -> NonNull<u8> {
        unsafe { NonNull::new_unchecked(self.align() as *mut u8) }
    }
    /// The same size, aligned to at least `align`.
    pub const fn align_to(&self, align: usize) -> Result<Self, LayoutError> {
        Self::from_size_align(0, align)?;
        Self::from_size_align(self.size, self.align().max(align))
    }
    /// The size rounded up to the alignment.
    pub const fn pad_to_align(&self) -> Layout {
        Layout { size: self.size.next_multiple_of(self.align()), align: self.align }
    }
    /// `count` of these, each aligned, and the distance from one to the next.
    pub const fn repeat(&self, count: usize) -> Result<(Self, usize), LayoutError> {
        let padded = self.pad_to_align();
        let all_but_last = padded.repeat_packed(count.saturating_sub(1))?;
        Ok((if count == 0 { all_but_last } else { all_but_last.extend_packed(*self)? }, padded.size))
    }
    /// `count` of these, without padding.
    pub const fn repeat_packed(&self, count: usize) -> Result<Self, LayoutError> {
        Self::from_size_align(self.size.saturating_mul(count), self.align())
    }
    /// This and then `next`, as in a `#[repr(C)]` struct, and the offset of `next`.
    pub const fn extend(&self, next: Self) -> Result<(Self, usize), LayoutError> {
        let offset = self.size.next_multiple_of(next.align());
        Ok((Self::from_size_align(offset + next.size, self.align().max(next.align()))?, offset))
    }
    /// This and then `next`, without padding.
    pub const fn extend_packed(&self, next: Self) -> Result<Self, LayoutError> {
        Self::from_size_align(self.size + next.size, self.align())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let align = self.align();
        f.debug_struct("Layout")
            .field("size", &self.size)
            .field("align", &format_args!("{:?} (1 << {:?})", align, align.ilog2()))
            .finish()
    }
}

/// Says that a size and an alignment make no `Layout`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayoutError;

#[doc(hidden)]
pub type LayoutErr = LayoutError;

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("invalid parameters to Layout::from_size_align")
    }
}
impl crate::error::Error for LayoutError {}

/// What a `#[global_allocator]` must do.
pub unsafe trait GlobalAlloc {
    /// A new block, or null if there is no room.
    unsafe fn alloc(&self, layout: Layout) -> *mut u8;
    /// Takes a block back.
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout);
    /// A new block of zeros, or null if there is no room.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let block = self.alloc(layout);
        if !block.is_null() {
            crate::intrinsics::write_bytes(block, 0, layout.size)
        }
        block
    }
    /// Moves a block's contents to one of another size, or gives null and leaves it alone.
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let moved = self.alloc(Layout { size: new_size, align: layout.align });
        if !moved.is_null() {
            ptr::copy(block, moved, layout.size.min(new_size));
            self.dealloc(block, layout)
        }
        moved
    }
}
