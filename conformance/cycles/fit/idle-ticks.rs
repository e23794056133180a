//! SysTicks that wake nobody, with more and more timers waiting.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 4)]
async fn sleeper() {
    Timer::after_secs(5).await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for _ in 0..4 {
        for _ in 0..2 {
            cortex_m::asm::wfi();
            info!("tick");
        }
        spawner.spawn(sleeper().unwrap());
        yield_now().await;
        yield_now().await;
    }
}
