//! A `SendSpawner` spawns across executors, in both directions.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, SendSpawner, Spawner};
use embassy_stm32::interrupt;
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task(pool_size = 2)]
async fn greet(place: &'static str) {
    info!("hello from {}", place);
}

#[embassy_executor::task]
async fn high(thread: SendSpawner) {
    thread.spawn(greet("thread mode").unwrap());
    SendSpawner::for_current_executor().await.spawn(greet("the interrupt").unwrap());
    info!("high ends");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    HIGH.start(interrupt::UART4);
    HIGH.spawner().spawn(high(spawner.make_send()).unwrap());
    info!("main ends");
}
