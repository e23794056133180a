// embassy-playground 1 {"settings":{"tickHz":100,"timeDriver":"systick"}}
//! Two senders at a full Channel displace each other until there is room.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use {defmt_rtt as _, panic_probe as _};

static CHANNEL: Channel<CriticalSectionRawMutex, char, 1> = Channel::new();

#[embassy_executor::task(pool_size = 2)]
async fn producer(name: char) {
    for _ in 0..2 {
        CHANNEL.send(name).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(producer('A').unwrap());
    spawner.spawn(producer('B').unwrap());
    for _ in 0..4 {
        yield_now().await;
        yield_now().await;
        info!("{}", CHANNEL.receive().await);
    }
}
