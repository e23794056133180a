// embassy-playground 2 {"settings":{"cpuHz":4000000,"tickHz":1000}}
//! Two timers expire at 300 ms: the one that registered first is polled first.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn ticker(id: u8, period_ms: u64) {
    for n in 0..3 {
        Timer::after_millis(period_ms).await;
        info!("task {} tick {} at {} ms", id, n, Instant::now().as_millis());
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    spawner.spawn(ticker(1, 100).unwrap());
    spawner.spawn(ticker(2, 150).unwrap());
    Timer::after_millis(600).await;
    info!("main done at {} ms", Instant::now().as_millis());
}
