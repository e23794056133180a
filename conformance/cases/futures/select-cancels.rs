//! A future that loses a select is dropped midway, unless it is pinned outside and only borrowed.
#![no_std]
#![no_main]

use core::pin::pin;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::{Either, select};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

async fn steps(name: &str) {
    for step in 0..3 {
        Timer::after_millis(4).await;
        info!("{} step {}", name, step);
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for _ in 0..2 {
        select(steps("restarted"), Timer::after_millis(6)).await;
    }
    let mut kept = pin!(steps("kept"));
    while let Either::Second(()) = select(&mut kept, Timer::after_millis(5)).await {
        info!("interrupted");
    }
}
