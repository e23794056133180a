//! Tickers on an InterruptExecutor, while thread mode is idle.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::{Duration, Ticker};
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task(pool_size = 2)]
async fn periodic(ticks: u64) {
    let mut ticker = Ticker::every(Duration::from_ticks(ticks));
    for _ in 0..6 {
        ticker.next().await;
        info!("woke");
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    interrupt::UART4.set_priority(Priority::P6);
    let high = HIGH.start(interrupt::UART4);
    for ticks in [2, 5] {
        high.spawn(periodic(ticks).unwrap());
    }
}
