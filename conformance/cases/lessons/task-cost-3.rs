// embassy-playground 2 {"settings":{"tickHz":1000},"until":"100ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

fn sum(samples: &[u8]) -> u32 {
    samples.iter().map(|&sample| sample as u32).sum()
}

#[embassy_executor::task]
async fn hoarder() {
    let samples = [1; 200];
    let total = sum(&samples);
    Timer::after_millis(10).await;
    info!("hoarder has {}", total);
}

#[embassy_executor::task]
async fn tidy() {
    let total = {
        let samples = [1; 200];
        sum(&samples)
    };
    Timer::after_millis(10).await;
    info!("tidy has {}", total);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(hoarder().unwrap());
    spawner.spawn(tidy().unwrap());
}
