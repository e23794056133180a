//! An inferred `u8` overflows at 256, and panics.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

fn show(count: u8) {
    info!("{}", count);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut count = 1;
    loop {
        count *= 4;
        show(count);
    }
}
