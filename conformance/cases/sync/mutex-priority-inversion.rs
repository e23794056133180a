//! The holder of a Mutex inherits no priority: a middle task delays the high one that waits.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::mutex::Mutex;
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

static SHARED: Mutex<CriticalSectionRawMutex, ()> = Mutex::new(());
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

static MIDDLE: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART5() {
    unsafe { MIDDLE.on_interrupt() }
}

#[embassy_executor::task]
async fn high() {
    Timer::after_millis(2).await;
    let _guard = SHARED.lock().await;
    info!("high at {}", Instant::now().as_ticks());
}

#[embassy_executor::task]
async fn middle() {
    Timer::after_millis(3).await;
    block_for(Duration::from_millis(20));
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    interrupt::UART4.set_priority(Priority::P6);
    interrupt::UART5.set_priority(Priority::P7);
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    MIDDLE.start(interrupt::UART5).spawn(middle().unwrap());
    let guard = SHARED.lock().await;
    block_for(Duration::from_millis(5));
    drop(guard);
    info!("main has unlocked");
}
