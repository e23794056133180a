//! Three sensors send samples to a filter, which reports every twenty seconds: a little work, and much sleep.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::{Either, select};
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::{Duration, Ticker, Timer};
use {defmt_rtt as _, panic_probe as _};

struct Sample {
    sensor: usize,
    value: i32,
}

static SAMPLES: Channel<CriticalSectionRawMutex, Sample, 8> = Channel::new();

#[embassy_executor::task(pool_size = 3)]
async fn sensor(sensor: usize, period_ms: u64) {
    let mut ticker = Ticker::every(Duration::from_millis(period_ms));
    let mut noise = period_ms as u32;
    loop {
        ticker.next().await;
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let value = (noise >> 22) as i32 - 512;
        SAMPLES.send(Sample { sensor, value }).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for (index, period_ms) in [10, 20, 50].into_iter().enumerate() {
        spawner.spawn(sensor(index, period_ms).unwrap());
    }
    // The reports fall between samples, so the log does not depend on the CPU's speed.
    Timer::after_millis(5).await;
    let mut report = Ticker::every(Duration::from_secs(20));
    let mut averages = [0i32; 3];
    loop {
        match select(SAMPLES.receive(), report.next()).await {
            Either::First(Sample { sensor, value }) => averages[sensor] += (value - averages[sensor]) / 8,
            Either::Second(()) => info!("averages {}", averages),
        }
    }
}
