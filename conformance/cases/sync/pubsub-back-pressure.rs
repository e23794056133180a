//! A publisher waits for the slowest subscriber; without subscribers, messages are discarded.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::pubsub::PubSubChannel;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static TOPIC: PubSubChannel<CriticalSectionRawMutex, u8, 2, 2, 1> = PubSubChannel::new();

#[embassy_executor::task(pool_size = 2)]
async fn reader(pause: u64) {
    let mut subscriber = TOPIC.subscriber().unwrap();
    for _ in 0..3 {
        info!("{} read {}", pause, subscriber.next_message_pure().await);
        Timer::after_millis(pause).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let publisher = TOPIC.publisher().unwrap();
    info!("{}", TOPIC.publisher().err());
    for n in 90..95 {
        publisher.publish(n).await;
    }
    spawner.spawn(reader(1).unwrap());
    spawner.spawn(reader(5).unwrap());
    Timer::after_millis(1).await;
    for n in 0..7 {
        publisher.publish(n).await;
        info!("published {} at {}", n, Instant::now().as_ticks());
    }
}
