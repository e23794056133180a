//! Interrupts that are pending together run by priority and then by number, and two pends are served once.
#![no_std]
#![no_main]

use cortex_m::peripheral::NVIC;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use {defmt_rtt as _, panic_probe as _};

#[interrupt]
fn EXTI0() {
    info!("EXTI0");
}

#[interrupt]
fn UART4() {
    info!("UART4");
}

#[interrupt]
fn UART5() {
    info!("UART5");
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    interrupt::EXTI0.set_priority(Priority::P9);
    critical_section::with(|_| {
        for irq in [interrupt::EXTI0, interrupt::UART5, interrupt::UART4, interrupt::UART5] {
            unsafe { NVIC::unmask(irq) };
            NVIC::pend(irq);
        }
        info!("all pended");
    });
    info!("{} {}", interrupt::EXTI0.get_priority(), NVIC::get_priority(interrupt::EXTI0));
}
