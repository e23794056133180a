//! Idle is not asleep: a dropped Timer still fires, and a latched event makes WFE fall through.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::{Duration, Timer, with_timeout};
use {defmt_rtt as _, panic_probe as _};

static REPLY: Signal<ThreadModeRawMutex, ()> = Signal::new();

#[embassy_executor::task]
async fn server() {
    Timer::after_millis(1).await;
    REPLY.signal(());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(server().unwrap());
    let reply = with_timeout(Duration::from_millis(5), REPLY.wait()).await;
    info!("answered: {}", reply.is_ok());
    Timer::after_millis(10).await;
}
