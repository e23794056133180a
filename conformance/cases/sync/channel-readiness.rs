//! Waiting for readiness registers the waker even when the Channel is ready.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static CHANNEL: Channel<CriticalSectionRawMutex, u8, 4> = Channel::new();

#[embassy_executor::task]
async fn looker() {
    CHANNEL.ready_to_receive().await;
    info!("ready with {}", CHANNEL.len());
    poll_fn(|_| {
        info!("polled");
        Poll::<()>::Pending
    })
    .await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    CHANNEL.send(1).await;
    spawner.spawn(looker().unwrap());
    Timer::after_millis(1).await;
    CHANNEL.send(2).await;
    Timer::after_millis(1).await;
    CHANNEL.send(3).await;
}
