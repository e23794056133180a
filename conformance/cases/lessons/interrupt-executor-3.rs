// embassy-playground 2 {"settings":{"tickHz":1000},"until":"40ms"}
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
    Timer::after_millis(7).await;
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    interrupt::UART4.set_priority(Priority::P6);
    URGENT.start(interrupt::UART4).spawn(high().unwrap());
    critical_section::with(|_| {
        block_for(Duration::from_millis(30));
    });
}
