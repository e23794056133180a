// embassy-playground 2 {"settings":{"tickHz":1000,"scheduler":"priority"},"until":"40ms"}
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn urgent() {
    Timer::after_millis(2).await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let token = urgent().unwrap();
    token.metadata().set_priority(255);
    spawner.spawn(token);
    yield_now().await;
    block_for(Duration::from_millis(20));
}
