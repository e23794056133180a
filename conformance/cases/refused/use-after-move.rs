//! A value cannot be used after it has moved into a task.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Token;

#[embassy_executor::task(pool_size = 2)]
async fn owner(_token: Token) {}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let token = Token;
    spawner.spawn(owner(token).unwrap());
    spawner.spawn(owner(token).unwrap());
}
