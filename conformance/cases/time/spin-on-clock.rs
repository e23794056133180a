//! Loops that watch the clock or a flag are preempted, and end at the right tick.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicBool, Ordering};
use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static DONE: AtomicBool = AtomicBool::new(false);
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn high() {
    Timer::after_millis(3).await;
    info!("high at {}", Instant::now().as_ticks());
    Timer::after_millis(20).await;
    DONE.store(true, Ordering::Release);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    interrupt::UART4.set_priority(Priority::P6);
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    let start = Instant::now();
    while start.elapsed() < Duration::from_millis(7) {}
    info!("clock at {}", Instant::now().as_ticks());
    while !DONE.load(Ordering::Acquire) {
        core::hint::spin_loop();
    }
    info!("flag at {}", Instant::now().as_ticks());
}
