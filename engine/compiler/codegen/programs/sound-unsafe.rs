// Code that comes close to each misuse that stops a run, and is sound.
use std::alloc::{Layout, alloc, dealloc, realloc};
use std::mem::{self, MaybeUninit};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Clone, Copy, Debug)]
struct Padded(u8, u32, Option<u16>);

#[repr(C, packed)]
struct Packed(u8, u32);

#[derive(Clone, Copy)]
union Word {
    byte: u8,
    whole: u32,
}

static COUNT: AtomicU8 = AtomicU8::new(0);
static FIXED: [u8; 2] = [1, 2];
static mut LATE: MaybeUninit<[u16; 3]> = MaybeUninit::uninit();

fn pass<T>(value: T) -> T {
    value
}

fn unwritten_bytes() {
    // They may be moved, copied and borrowed.
    let room = pass((MaybeUninit::<u8>::uninit(), 7u8, Some(MaybeUninit::<u64>::uninit())));
    println!("{} {}", room.1, room.2.is_some());
    let mut slots = [const { MaybeUninit::<String>::uninit() }; 3];
    slots[1].write(format!("{:.1}", 2.5f32));
    slots.swap(0, 1);
    println!("{}", unsafe { slots[0].assume_init_read() });

    let mut padded = MaybeUninit::<Padded>::uninit();
    let fields = padded.as_mut_ptr();
    unsafe {
        (&raw mut (*fields).0).write(1);
        (*fields).1 = 2;
        (*fields).2 = None;
        println!("{:?}", padded.assume_init());
        let late = (&raw mut LATE).cast::<u16>();
        (0..3).for_each(|index| late.add(index).write(index as u16));
        println!("{:?}", (*&raw const LATE).assume_init_ref());
    }

    let mut word = pass(Word { byte: 1 });
    println!("{}", unsafe { word.byte });
    word.whole = 258;
    println!("{}", unsafe { word.whole });
}

fn heap() {
    let mut bytes = Vec::<u8>::with_capacity(8);
    let layout = Layout::new::<u64>();
    unsafe {
        ptr::copy_nonoverlapping(FIXED.as_ptr(), bytes.as_mut_ptr(), 2);
        ptr::copy_nonoverlapping(bytes.as_ptr(), bytes.as_mut_ptr().add(2), 2);
        bytes.set_len(4);
        let block = alloc(layout);
        *block = 5;
        let block = realloc(block, layout, 16);
        println!("{bytes:?} {} {}", *block, bytes.get_unchecked(3));
        dealloc(block, Layout::from_size_align(16, layout.align()).unwrap());
    }
}

fn pointers() {
    let packed = Packed(1, 2);
    let whole = &raw const packed;
    let mut null: *const u32 = ptr::null();
    unsafe {
        println!("{} {}", { (*whole).1 }, (*whole).0);
        let empty: &mut [u64] = std::slice::from_raw_parts_mut(NonNull::dangling().as_ptr(), 0);
        let unit = &*NonNull::<()>::dangling().as_ptr();
        (&raw mut null).write(1 as *const u32);
        println!("{empty:?} {unit:?} {}", (&raw const *null) as usize);
        *(&raw const COUNT as *mut u8) = 3;
        let shown: &dyn std::fmt::Debug = &*(&FIXED as *const dyn std::fmt::Debug);
        println!("{} {shown:?} {:?}", COUNT.load(Relaxed), mem::zeroed::<Option<&u8>>());
        println!("{:?} {}", mem::transmute::<[u8; 2], [bool; 2]>([0, 1]), 200u8.unchecked_add(55));
    }
}

fn main() {
    unwritten_bytes();
    heap();
    pointers();
}
