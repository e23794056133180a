//! Two tasks take two locks in opposite orders.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::mutex::Mutex;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static BUS: Mutex<ThreadModeRawMutex, ()> = Mutex::new(());
static SCREEN: Mutex<ThreadModeRawMutex, ()> = Mutex::new(());

#[embassy_executor::task]
async fn logger() {
    let _bus = BUS.lock().await;
    Timer::after_millis(1).await;
    let _screen = SCREEN.lock().await;
    info!("logged");
}

#[embassy_executor::task]
async fn painter() {
    let _screen = SCREEN.lock().await;
    Timer::after_millis(2).await;
    let _bus = BUS.lock().await;
    info!("painted");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(logger().unwrap());
    spawner.spawn(painter().unwrap());
}
