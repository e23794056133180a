#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
use embassy_stm32 as _;
#[embassy_executor::main]
async fn main(_s: Spawner) {
    info!("start");
    Timer::after_millis(100).await;
    info!("timer fired at {} ms", Instant::now().as_millis());
}
