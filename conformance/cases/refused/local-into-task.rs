//! A task cannot borrow a local of the task that spawns it.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn w(n: &'static u32) {
    Timer::after_millis(1).await;
    info!("{}", *n);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let n = 5u32;
    spawner.spawn(w(&n).unwrap());
    Timer::after_millis(5).await;
}
