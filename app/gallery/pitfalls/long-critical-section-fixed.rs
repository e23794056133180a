//! The slow work is outside the critical section, where it can be preempted.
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
async fn urgent() {
    Timer::after_millis(2).await;
    info!("urgent runs at {} ms", Instant::now().as_millis());
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    interrupt::UART4.set_priority(Priority::P1);
    HIGH.start(interrupt::UART4).spawn(urgent().unwrap());
    block_for(Duration::from_millis(20));
    critical_section::with(|_| {
        info!("the result is stored");
    });
}
