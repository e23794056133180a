// embassy-playground 2 {"settings":{"tickHz":1000,"scheduler":"deadline"},"until":"40ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 3)]
async fn worker(name: char) {
    block_for(Duration::from_millis(10));
    info!("{} is done", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for (name, deadline) in [('A', 8), ('B', 5), ('C', 50)] {
        let token = worker(name).unwrap();
        token.metadata().set_deadline(deadline);
        spawner.spawn(token);
    }
}
