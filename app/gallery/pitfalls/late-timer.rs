// embassy-playground 2 {"settings":{"cpuHz":16000000,"tickHz":32768}}
//! A Timer is a minimum: 100 µs are rounded up to ticks, and then the task waits its turn.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn neighbour() {
    Timer::after_micros(50).await;
    cortex_m::asm::delay(600);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(neighbour().unwrap());
    for _ in 0..3 {
        let start = Instant::now();
        Timer::after_micros(100).await;
        info!("100 us took {} us", start.elapsed().as_micros());
    }
}
