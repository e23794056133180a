//! Log lines with nothing in or between them, the cost of which is part of every other measurement.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    info!("one");
    info!("two");
    info!("three");
}
