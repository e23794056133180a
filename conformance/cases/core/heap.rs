// How much of embedded-alloc's heap the types of `alloc` take, as they grow, shrink and go.
#![no_std]
#![no_main]

extern crate alloc;

use alloc::collections::{BinaryHeap, LinkedList, VecDeque};
use alloc::{boxed::Box, rc::Rc, string::String, vec, vec::Vec};
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use embedded_alloc::LlffHeap;
use {defmt_rtt as _, panic_probe as _};

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

#[embassy_executor::task]
async fn consume(readings: Vec<u16>) {
    Timer::after_millis(5).await;
    info!("{} readings, used {}", readings.len(), HEAP.used());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    unsafe {
        embedded_alloc::init!(HEAP, 1024);
    }
    let mut readings = Vec::new();
    for n in 0..9u16 {
        readings.push(n);
        info!("capacity {}, used {}", readings.capacity(), HEAP.used());
    }
    spawner.spawn(consume(readings).unwrap());

    let byte = Box::new(1u8);
    let shared: Rc<[u32]> = Rc::from(vec![1, 2, 3]);
    let weak = Rc::downgrade(&shared);
    let mut text = String::from("abc");
    text.push_str("defghijkl");
    info!("{} {}, used {}", *byte, text.as_str(), HEAP.used());
    drop(shared);
    info!("only a Weak, used {}", HEAP.used());
    drop(weak);
    text.shrink_to_fit();
    info!("shrunk, used {}", HEAP.used());

    let (mut ring, mut chain, mut best) = (VecDeque::new(), LinkedList::new(), BinaryHeap::new());
    for n in 0..5u32 {
        ring.push_front(n);
        chain.push_back(n);
        best.push(n);
    }
    info!("queues, used {}", HEAP.used());
    info!("too large: {}", Vec::<u8>::new().try_reserve(2000).is_err());

    Timer::after_millis(10).await;
    info!("used {}, free {}", HEAP.used(), HEAP.free());
}
