//! Unwrapping the spawn of a task that is already running panics with embassy's advice.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn only() {}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(only().unwrap());
    spawner.spawn(only().unwrap());
}
