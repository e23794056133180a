// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick"},"until":"20ms"}
//! An InterruptExecutor left at the reset priority is as urgent as SysTick, so the clock stands still while it runs.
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
    info!("blocking at {}", Instant::now().as_ticks());
    block_for(Duration::from_millis(1));
    info!("not reached");
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    Timer::after_millis(10).await;
    info!("not reached");
}
