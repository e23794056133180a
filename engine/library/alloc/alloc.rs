//! Blocks of the heap. Every type of this crate gets its memory here.

pub use core::alloc::{GlobalAlloc, Layout, LayoutErr, LayoutError};

use core::intrinsics;

/// The playground's own heap.
#[doc(hidden)]
pub struct Heap;

unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        intrinsics::allocate(layout.size(), layout.align())
    }
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        intrinsics::deallocate(block, layout.size(), layout.align())
    }
}

/// Calls a method of the program's `#[global_allocator]`, or else of the playground's heap.
macro_rules! global {
    ($($call:tt)*) => {
        if intrinsics::has_global_allocator() { intrinsics::global_allocator().$($call)* } else { Heap.$($call)* }
    };
}

/// A new block, or null if there is no room.
pub unsafe fn alloc(layout: Layout) -> *mut u8 {
    global!(alloc(layout))
}

/// A new block of zeros, or null if there is no room.
pub unsafe fn alloc_zeroed(layout: Layout) -> *mut u8 {
    global!(alloc_zeroed(layout))
}

/// Gives a block back.
pub unsafe fn dealloc(block: *mut u8, layout: Layout) {
    global!(dealloc(block, layout))
}

/// Moves a block's contents to one of another size, or gives null and leaves it alone.
pub unsafe fn realloc(block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
    global!(realloc(block, layout, new_size))
}

/// Ends the program for want of memory.
pub fn handle_alloc_error(layout: Layout) -> ! {
    panic!("memory allocation of {} bytes failed", layout.size())
}
