//! A dropped Timer's entry survives its task, and wakes the dead slot or its next occupant.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::select;
use embassy_futures::yield_now;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn brief(stay: bool) {
    select(Timer::after_millis(10), yield_now()).await;
    if stay {
        poll_fn(|_| {
            info!("polled at {}", Instant::now().as_ticks());
            Poll::<()>::Pending
        })
        .await
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(brief(false).unwrap());
    Timer::after_millis(15).await;
    spawner.spawn(brief(false).unwrap());
    Timer::after_millis(5).await;
    spawner.spawn(brief(true).unwrap());
}
