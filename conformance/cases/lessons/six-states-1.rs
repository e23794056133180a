// embassy-playground 2 {"settings":{"tickHz":1000},"until":"1s"}
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn job() {
    Timer::after_millis(10).await;
    yield_now().await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let token = job().unwrap();
    spawner.spawn(token);
}
