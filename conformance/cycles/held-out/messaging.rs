// embassy-playground 1 {"settings":{"tickHz":10,"timeDriver":"systick"}}
//! Tasks that pass values through Signals, a Watch, a PubSubChannel, a Pipe and a semaphore, with no logging between.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::pipe::Pipe;
use embassy_sync::pubsub::PubSubChannel;
use embassy_sync::semaphore::{GreedySemaphore, Semaphore};
use embassy_sync::signal::Signal;
use embassy_sync::watch::Watch;
use embassy_time::{Duration, with_timeout};
use {defmt_rtt as _, panic_probe as _};

static PING: Signal<CriticalSectionRawMutex, u32> = Signal::new();
static PONG: Signal<CriticalSectionRawMutex, u32> = Signal::new();
static LEVEL: Watch<CriticalSectionRawMutex, u32, 1> = Watch::new();
static TOPIC: PubSubChannel<CriticalSectionRawMutex, u32, 4, 1, 1> = PubSubChannel::new();
static PIPE: Pipe<CriticalSectionRawMutex, 16> = Pipe::new();
static PERMITS: GreedySemaphore<CriticalSectionRawMutex> = GreedySemaphore::new(1);

#[embassy_executor::task]
async fn echo() {
    loop {
        PONG.signal(PING.wait().await + 1);
    }
}

#[embassy_executor::task]
async fn watcher() {
    let mut receiver = LEVEL.receiver().unwrap();
    loop {
        receiver.changed().await;
    }
}

#[embassy_executor::task]
async fn subscriber() {
    let mut subscriber = TOPIC.subscriber().unwrap();
    loop {
        subscriber.next_message_pure().await;
    }
}

#[embassy_executor::task]
async fn reader() {
    let mut bytes = [0; 8];
    loop {
        PIPE.read(&mut bytes).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(echo().unwrap());
    spawner.spawn(watcher().unwrap());
    spawner.spawn(subscriber().unwrap());
    spawner.spawn(reader().unwrap());
    yield_now().await;
    info!("start");
    for n in 0..30 {
        PING.signal(n);
        PONG.wait().await;
    }
    info!("signals");
    for n in 0..30 {
        LEVEL.sender().send(n);
        yield_now().await;
    }
    info!("watch");
    let publisher = TOPIC.publisher().unwrap();
    for n in 0..30 {
        publisher.publish(n).await;
    }
    info!("pubsub");
    for _ in 0..30 {
        PIPE.write_all(b"hello").await;
    }
    info!("pipe");
    for _ in 0..30 {
        let _permit = PERMITS.acquire(1).await;
    }
    info!("semaphore");
    for n in 0..30 {
        PING.signal(n);
        let _ = with_timeout(Duration::from_secs(5), PONG.wait()).await;
    }
    info!("timeouts");
}
