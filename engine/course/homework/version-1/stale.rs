// embassy-playground 1 {"settings":{"tickHz":1000},"until":"1s"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn job() {
    info!("job ran");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(job().unwrap());
    Timer::after_millis(5).await;
    match job() {
        Ok(token) => spawner.spawn(token),
        Err(_) => info!("Busy"),
    }
}
