// embassy-playground 1 {"settings":{"tickHz":1000},"until":"100ms"}
#![no_std]
#![no_main]

use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

static URGENT: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { URGENT.on_interrupt() }
}

#[embassy_executor::task]
async fn high() {
    loop {
        Timer::after_millis(7).await;
    }
}

#[embassy_executor::task]
async fn low() {
    loop {
        block_for(Duration::from_millis(30));
        Timer::after_millis(1).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    interrupt::UART4.set_priority(Priority::P6);
    spawner.spawn(high().unwrap());
    spawner.spawn(low().unwrap());
}
