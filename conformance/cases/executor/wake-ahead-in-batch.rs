//! Waking a task that is still ahead in the batch does nothing; waking one behind queues it.
#![no_std]
#![no_main]

use core::future::{pending, poll_fn};
use core::task::Poll;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::waitqueue::AtomicWaker;
use {defmt_rtt as _, panic_probe as _};

static WAKERS: [AtomicWaker; 3] = [const { AtomicWaker::new() }; 3];

#[embassy_executor::task(pool_size = 3)]
async fn peer(id: usize) {
    poll_fn(|cx| Poll::Ready(WAKERS[id].register(cx.waker()))).await;
    yield_now().await;
    if id == 1 {
        WAKERS[0].wake();
        WAKERS[2].wake();
    }
    pending::<()>().await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for id in 0..3 {
        spawner.spawn(peer(id).unwrap());
    }
}
