//! `try_peek`, `try_receive` and `clear` wake the sender only if the Channel was full.
#![no_std]
#![no_main]

use core::future::pending;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::{Channel, TrySendError};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static CHANNEL: Channel<CriticalSectionRawMutex, u8, 2> = Channel::new();

#[embassy_executor::task]
async fn producer() {
    for n in 0..5 {
        CHANNEL.send(n).await;
    }
    pending::<()>().await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(producer().unwrap());
    Timer::after_millis(1).await;
    info!("{} {} {} {}", CHANNEL.len(), CHANNEL.is_full(), CHANNEL.free_capacity(), CHANNEL.capacity());
    if let Err(TrySendError::Full(value)) = CHANNEL.try_send(9) {
        info!("no room for {}", value);
    }
    info!("peek {}", CHANNEL.try_peek());
    Timer::after_millis(1).await;
    CHANNEL.clear();
    Timer::after_millis(1).await;
    for _ in 0..3 {
        info!("{}", CHANNEL.try_receive());
    }
    info!("{}", CHANNEL.is_empty());
}
