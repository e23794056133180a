//! Timers due at one tick on three executors run from the most urgent down, and each level preempts those below.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART5() {
    unsafe { HIGH.on_interrupt() }
}

static MIDDLE: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { MIDDLE.on_interrupt() }
}

#[embassy_executor::task(pool_size = 3)]
async fn level(name: &'static str, start: u64, busy: u64) {
    Timer::at(Instant::from_millis(5)).await;
    info!("{} woke", name);
    Timer::after_millis(start).await;
    block_for(Duration::from_millis(busy));
    info!("{} done at {}", name, Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    interrupt::UART5.set_priority(Priority::P6);
    interrupt::UART4.set_priority(Priority::P7);
    MIDDLE.start(interrupt::UART4).spawn(level("middle", 4, 3).unwrap());
    HIGH.start(interrupt::UART5).spawn(level("high", 6, 10).unwrap());
    spawner.spawn(level("low", 2, 4).unwrap());
}
