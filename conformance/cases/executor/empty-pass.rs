//! An executor that is polled with nothing queued polls no task.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    info!("pass");
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn once() {
    info!("once");
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let high = HIGH.start(interrupt::UART4);
    interrupt::UART4.pend();
    Timer::after_millis(1).await;
    high.spawn(once().unwrap());
    interrupt::UART4.pend();
}
