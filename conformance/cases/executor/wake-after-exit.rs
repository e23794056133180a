//! Wakes of a finished task coalesce too, and never poll its future.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::waitqueue::AtomicWaker;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static OLD: AtomicWaker = AtomicWaker::new();

#[embassy_executor::task]
async fn brief() {
    poll_fn(|cx| Poll::Ready(OLD.register(cx.waker()))).await;
    info!("brief ran");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(brief().unwrap());
    Timer::after_millis(1).await;
    OLD.wake();
    Timer::after_millis(1).await;
    OLD.wake();
    OLD.wake();
    Timer::after_millis(1).await;
    spawner.spawn(brief().unwrap());
}
