//! Dropping a spawn token panics.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn forgotten() {}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _ = forgotten();
    info!("not reached");
}
