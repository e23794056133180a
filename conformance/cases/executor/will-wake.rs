//! Wakers are equal when they belong to one task, and cloning or dropping one wakes nothing.
#![no_std]
#![no_main]

use core::future::{pending, poll_fn};
use core::task::{Poll, Waker};
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static THEIRS: Signal<CriticalSectionRawMutex, Waker> = Signal::new();

async fn own_waker() -> Waker {
    poll_fn(|cx| Poll::Ready(cx.waker().clone())).await
}

#[embassy_executor::task]
async fn other() {
    THEIRS.signal(own_waker().await);
    pending::<()>().await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(other().unwrap());
    let (mine, theirs) = (own_waker().await, THEIRS.wait().await);
    info!(
        "{} {} {}",
        mine.will_wake(&own_waker().await),
        mine.will_wake(&theirs),
        mine.will_wake(Waker::noop())
    );
    drop(theirs.clone());
    Timer::after_millis(1).await;
    theirs.wake();
}
