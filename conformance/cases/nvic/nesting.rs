//! A more urgent interrupt nests inside a handler; an equal or less urgent one waits for it to return.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use {defmt_rtt as _, panic_probe as _};

#[interrupt]
fn USART1() {
    for other in [interrupt::UART4, interrupt::UART5, interrupt::EXTI0] {
        other.pend();
        cortex_m::asm::isb();
        info!("still pending: {}", other.is_pending());
    }
}

#[interrupt]
fn UART4() {
    info!("less urgent");
}

#[interrupt]
fn UART5() {
    info!("more urgent, inside: {}", interrupt::USART1.is_active());
}

#[interrupt]
fn EXTI0() {
    info!("equal, inside: {}", interrupt::USART1.is_active());
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for (irq, priority) in [
        (interrupt::USART1, Priority::P6),
        (interrupt::UART4, Priority::P7),
        (interrupt::UART5, Priority::P5),
        (interrupt::EXTI0, Priority::P6),
    ] {
        irq.set_priority(priority);
        unsafe { irq.enable() };
    }
    interrupt::USART1.pend();
    cortex_m::asm::isb();
    info!("thread mode");
}
