//! `publish_immediate` evicts the oldest message, and a subscriber that missed it is told first.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::pubsub::{PubSubChannel, WaitResult};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let topic = PubSubChannel::<NoopRawMutex, u8, 2, 2, 1>::new();
    let (mut told, mut untold) = (topic.subscriber().unwrap(), topic.subscriber().unwrap());
    let publisher = topic.immediate_publisher();
    for n in 0..5 {
        publisher.publish_immediate(n);
    }
    info!("{} {} {}", publisher.try_publish(9), told.available(), topic.len());
    for _ in 0..3 {
        match told.next_message().await {
            WaitResult::Lagged(count) => info!("missed {}", count),
            WaitResult::Message(n) => info!("message {}", n),
        }
    }
    info!("{} {}", told.try_next_message(), untold.next_message_pure().await);
    info!("{} {}", untold.try_next_message_pure(), topic.is_empty());
}
