//! A task that returns `impl Future` must still resolve to nothing.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
fn answers() -> impl Future<Output = u32> {
    async { 1 }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {}
