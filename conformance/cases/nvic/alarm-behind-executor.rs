// embassy-playground 1 {"settings":{"tickHz":1000}}
//! The alarm driver's clock runs on under an executor at the reset priority, but its timers fire only afterwards.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn high() {
    Timer::after_millis(2).await;
    block_for(Duration::from_millis(8));
    info!("high at {}", Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    Timer::after_millis(4).await;
    info!("main at {}", Instant::now().as_ticks());
}
