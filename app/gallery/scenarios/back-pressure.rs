//! A fast producer fills a channel, and must then wait for a slow consumer.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static JOBS: Channel<ThreadModeRawMutex, u32, 3> = Channel::new();

#[embassy_executor::task]
async fn producer() {
    for job in 1..=8 {
        Timer::after_millis(2).await;
        JOBS.send(job).await;
        info!("sent {}", job);
    }
}

#[embassy_executor::task]
async fn consumer() {
    loop {
        let job = JOBS.receive().await;
        Timer::after_millis(15).await;
        info!("finished {}", job);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(producer().unwrap());
    spawner.spawn(consumer().unwrap());
}
