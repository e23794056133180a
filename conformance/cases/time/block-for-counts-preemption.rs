//! `block_for` spins to a fixed deadline, so time spent preempted counts toward it.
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
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn high() {
    for busy in [4, 9] {
        Timer::after_millis(3).await;
        block_for(Duration::from_millis(busy));
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    interrupt::UART4.set_priority(Priority::P6);
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    for _ in 0..2 {
        block_for(Duration::from_millis(8));
        info!("at {}", Instant::now().as_ticks());
    }
}
