//! A task finds its own executor and spawns itself, taking turns between two slots.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn relay(left: u8) {
    info!("{} left", left);
    if left > 0 {
        let spawner = unsafe { Spawner::for_current_executor().await };
        spawner.spawn(relay(left - 1).unwrap());
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(relay(4).unwrap());
}
