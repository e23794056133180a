// embassy-playground 1 {"until":"1s"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 4)]
async fn worker(name: char) {
    for round in 1..=3 {
        info!("{} round {}", name, round);
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for name in ['A', 'B', 'C', 'D'] {
        spawner.spawn(worker(name).unwrap());
    }
}
