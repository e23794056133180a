//! Dividing by zero panics.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for divisor in (0..3_i64).rev() {
        info!("{}", 10 / divisor);
    }
}
