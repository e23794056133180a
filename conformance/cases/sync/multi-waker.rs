//! A MultiWakerRegistration keeps each task once, and wakes them all to make room.
#![no_std]
#![no_main]

use core::cell::RefCell;
use core::future::{pending, poll_fn};
use core::task::Poll;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::waitqueue::MultiWakerRegistration;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static WAKERS: blocking_mutex::Mutex<ThreadModeRawMutex, RefCell<MultiWakerRegistration<2>>> =
    blocking_mutex::Mutex::new(RefCell::new(MultiWakerRegistration::new()));

#[embassy_executor::task(pool_size = 4)]
async fn waiter() {
    for _ in 0..2 {
        poll_fn(|cx| Poll::Ready(WAKERS.lock(|wakers| wakers.borrow_mut().register(cx.waker())))).await;
    }
    pending::<()>().await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for _ in 0..4 {
        spawner.spawn(waiter().unwrap());
        Timer::after_millis(1).await;
    }
    for _ in 0..2 {
        WAKERS.lock(|wakers| wakers.borrow_mut().wake());
        Timer::after_millis(1).await;
    }
}
