//! A future returns Pending and leaves its waker with nobody.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::sync::atomic::{AtomicBool, Ordering};
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static READY: AtomicBool = AtomicBool::new(false);

#[embassy_executor::task]
async fn waiter() {
    poll_fn(|_cx| match READY.load(Ordering::SeqCst) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
    info!("ready");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(waiter().unwrap());
    Timer::after_millis(2).await;
    READY.store(true, Ordering::SeqCst);
}
