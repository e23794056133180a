//! A task cannot be a method.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Device;

impl Device {
    #[embassy_executor::task]
    async fn run(self) {}
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {}
