//! Claiming slots, spawning, and tasks that end at once.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 4)]
async fn brief() {}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for _ in 0..2 {
        Timer::after_millis(1).await;
        info!("claiming");
        let tokens = [brief().unwrap(), brief().unwrap(), brief().unwrap(), brief().unwrap()];
        info!("claimed");
        for token in tokens {
            spawner.spawn(token);
        }
        info!("spawned");
        yield_now().await;
        yield_now().await;
        info!("ended");
    }
}
