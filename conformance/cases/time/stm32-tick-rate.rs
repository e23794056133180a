// embassy-playground 1 {"until":"2.5s"}
//! With an STM32 the clock runs at 32,768 Hz, and a Timer may outlast its 16-bit counter.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn thrice() {
    for _ in 0..3 {
        Timer::after_millis(100).await;
    }
    info!("thrice, in tenths of a second: {}", Instant::now().as_millis() / 100);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    info!("{}", Duration::from_millis(1).as_ticks());
    spawner.spawn(thrice().unwrap());
    Timer::after_millis(290).await;
    Timer::after_secs(2).await;
    info!("main at {} s", Instant::now().as_secs());
}
