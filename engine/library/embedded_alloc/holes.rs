//! The free stretches of a heap, in the order of their addresses. They are chosen as the `linked_list_allocator` crate
//! chooses them, so a heap runs out at the same allocation as on the chip.

use core::alloc::Layout;
use core::ptr::null_mut;

/// Lies at the start of a free stretch, which is why none can be smaller than this.
struct Hole {
    size: usize,
    next: *mut Hole,
}

const SMALLEST: usize = size_of::<Hole>();

pub struct Holes {
    first: *mut Hole,
    pub size: usize,
    pub used: usize,
}

unsafe impl Send for Holes {}

fn round_up(address: usize, align: usize) -> usize {
    (address + (align - 1)) & !(align - 1)
}

fn room_for(layout: Layout) -> usize {
    round_up(layout.size().max(SMALLEST), 4)
}

unsafe fn make_hole(start: usize, end: usize, next: *mut Hole) -> *mut Hole {
    if start == end {
        return next;
    }
    (start as *mut Hole).write(Hole { size: end - start, next });
    start as *mut Hole
}

impl Holes {
    pub const NONE: Self = Holes { first: null_mut(), size: 0, used: 0 };

    pub unsafe fn init(&mut self, address: usize, hole_size: usize) {
        assert!(hole_size >= size_of::<Hole>());
        let start = round_up(address, 4);
        self.size = (address + hole_size - start) & !3;
        self.first = make_hole(start, start + self.size, null_mut());
    }

    /// Null if no hole fits. What is left of a hole on either side must be nothing, or a hole itself.
    pub unsafe fn take(&mut self, layout: Layout) -> *mut u8 {
        let room = room_for(layout);
        let mut link = &raw mut self.first;
        while let Some(hole) = (*link).as_mut() {
            let start = *link as usize;
            let end = start + hole.size;
            let block =
                if start & (layout.align() - 1) == 0 { start } else { round_up(start + SMALLEST, layout.align()) };
            if block <= end && (end - block == room || end - block >= room + SMALLEST) {
                *link = make_hole(start, block, make_hole(block + room, end, hole.next));
                self.used += room;
                return block as *mut u8;
            }
            link = &raw mut hole.next;
        }
        null_mut()
    }

    /// The block joins the holes that it touches.
    pub unsafe fn give_back(&mut self, block: *mut u8, layout: Layout) {
        let mut start = block as usize;
        let mut end = start + room_for(layout);
        self.used -= end - start;
        let mut link = &raw mut self.first;
        while let Some(hole) = (*link).as_mut() {
            let (hole_start, hole_end) = (*link as usize, *link as usize + hole.size);
            if hole_end < start {
                link = &raw mut hole.next;
            } else if hole_start <= end {
                assert!(hole_end == start || hole_start == end, "Freed node aliases existing hole! Bad free?");
                (start, end) = (start.min(hole_start), end.max(hole_end));
                *link = hole.next;
            } else {
                break;
            }
        }
        *link = make_hole(start, end, *link);
    }
}
