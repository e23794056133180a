//! A heap in memory that the program sets aside, for its `#[global_allocator]`.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::RefCell;
use critical_section::Mutex;

mod holes;

use holes::Holes;

/// Gives out the first free stretch that fits. Every block takes a multiple of 4 bytes, and at least 8.
pub struct LlffHeap(Mutex<RefCell<Holes>>);

impl LlffHeap {
    /// A heap that has no memory until `init` gives it some.
    pub const fn empty() -> Self {
        LlffHeap(Mutex::new(RefCell::new(Holes::NONE)))
    }

    /// Gives the heap `size` bytes from an address on. Call it once, before anything is allocated.
    pub unsafe fn init(&self, start_addr: usize, size: usize) {
        assert!(size > 0);
        self.locked(|holes| {
            assert!(holes.size == 0, "assertion failed: !heap.1");
            holes.init(start_addr, size)
        })
    }

    /// How many bytes are in use.
    pub fn used(&self) -> usize {
        self.locked(|holes| holes.used)
    }

    /// How many bytes are not in use, though they may lie apart.
    pub fn free(&self) -> usize {
        self.locked(|holes| holes.size - holes.used)
    }

    fn locked<R>(&self, work: impl FnOnce(&mut Holes) -> R) -> R {
        critical_section::with(|cs| work(&mut self.0.borrow_ref_mut(cs)))
    }
}

unsafe impl GlobalAlloc for LlffHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.locked(|holes| holes.take(layout))
    }
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.locked(|holes| holes.give_back(block, layout))
    }
}

/// Sets aside a static of this many bytes, and gives it to the heap. It needs `unsafe`.
#[macro_export]
macro_rules! init {
    ($heap:ident, $size:expr) => {
        static mut HEAP_MEM: [::core::mem::MaybeUninit<u8>; $size] = [::core::mem::MaybeUninit::uninit(); $size];
        $heap.init(&raw mut HEAP_MEM as usize, $size)
    };
}
