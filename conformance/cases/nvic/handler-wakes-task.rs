//! A handler with its own `static mut` wakes a task through a Channel.
#![no_std]
#![no_main]

use defmt::{info, warn};
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static EVENTS: Channel<CriticalSectionRawMutex, u32, 2> = Channel::new();

#[interrupt]
fn EXTI0() {
    static mut COUNT: u32 = 0;
    *COUNT += 1;
    if EVENTS.try_send(*COUNT).is_err() {
        warn!("lost {}", *COUNT);
    }
}

#[embassy_executor::task]
async fn listener() {
    loop {
        info!("event {}", EVENTS.receive().await);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(listener().unwrap());
    unsafe { interrupt::EXTI0.enable() };
    for burst in [1, 3] {
        Timer::after_millis(1).await;
        for _ in 0..burst {
            interrupt::EXTI0.pend();
            cortex_m::asm::isb();
        }
    }
}
