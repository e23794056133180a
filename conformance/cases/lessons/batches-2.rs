// embassy-playground 2 {"until":"1s"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use {defmt_rtt as _, panic_probe as _};

static BALL: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[embassy_executor::task]
async fn ping() {
    BALL.signal(());
    yield_now().await;
    info!("ping");
}

#[embassy_executor::task]
async fn pong() {
    BALL.wait().await;
    info!("pong");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(ping().unwrap());
    spawner.spawn(pong().unwrap());
}
