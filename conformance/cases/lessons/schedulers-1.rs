// embassy-playground 2 {"settings":{"scheduler":"priority"},"until":"1s"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 3)]
async fn worker(name: char) {
    info!("{} starts", name);
    yield_now().await;
    info!("{} ends", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for (name, priority) in [('A', 1), ('B', 3), ('C', 2)] {
        let token = worker(name).unwrap();
        token.metadata().set_priority(priority);
        spawner.spawn(token);
    }
}
