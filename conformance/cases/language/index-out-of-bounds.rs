//! Indexing past the end panics with the length and the index.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let values = [1, 2, 3];
    for index in 1.. {
        info!("{}", values[index]);
    }
}
