//! A task woken during its last poll ends queued, and its slot is Busy for one more batch.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::{SpawnError, Spawner};
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn brief() {
    poll_fn(|cx| Poll::Ready(cx.waker().wake_by_ref())).await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for round in 0..5 {
        match brief() {
            Ok(token) => spawner.spawn(token),
            Err(SpawnError::Busy) => info!("round {}: Busy", round),
        }
        yield_now().await;
    }
}
