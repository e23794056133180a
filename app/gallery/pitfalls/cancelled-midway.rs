//! `select` drops the loser wherever it rests, so a packet is left half sent.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::{Either, select};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

async fn send_packet() {
    info!("header sent");
    Timer::after_millis(5).await;
    info!("body sent");
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for _ in 0..3 {
        match select(send_packet(), Timer::after_millis(2)).await {
            Either::First(()) => break,
            Either::Second(()) => info!("heartbeat"),
        }
    }
}
