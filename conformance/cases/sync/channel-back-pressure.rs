//! A sender runs on until the Channel is full, and a receiver until it is empty.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::channel::{Channel, Receiver, Sender};
use {defmt_rtt as _, panic_probe as _};

static CHANNEL: Channel<ThreadModeRawMutex, u8, 2> = Channel::new();

#[embassy_executor::task]
async fn producer(sender: Sender<'static, ThreadModeRawMutex, u8, 2>) {
    for n in 0..5 {
        sender.send(n).await;
        info!("sent {}", n);
    }
}

#[embassy_executor::task]
async fn consumer(receiver: Receiver<'static, ThreadModeRawMutex, u8, 2>) {
    loop {
        info!("received {}", receiver.receive().await);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(producer(CHANNEL.sender()).unwrap());
    spawner.spawn(consumer(CHANNEL.receiver()).unwrap());
}
