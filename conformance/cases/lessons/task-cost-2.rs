// embassy-playground 2 {"settings":{"tickHz":1000},"until":"100ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn job(id: u8) {
    Timer::after_millis(10).await;
    info!("job {} is done", id);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for id in 1..=3 {
        match job(id) {
            Ok(token) => spawner.spawn(token),
            Err(_) => info!("no room for job {}", id),
        }
    }
}
