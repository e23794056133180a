//! A SendSpawner refuses a task whose arguments are not Send.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn local(_spawner: Spawner) {}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.make_send().spawn(local(spawner).unwrap());
}
