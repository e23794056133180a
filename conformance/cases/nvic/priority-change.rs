//! Raising the priority of a pending interrupt lets it preempt at once.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[interrupt]
fn UART4() {
    interrupt::UART5.pend();
    info!("pended");
    interrupt::UART5.set_priority(Priority::P2);
    cortex_m::asm::isb();
    info!("raised");
}

#[interrupt]
fn UART5() {
    info!("UART5");
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for irq in [interrupt::UART4, interrupt::UART5] {
        irq.set_priority(Priority::P6);
        unsafe { irq.enable() };
    }
    interrupt::UART4.pend();
    Timer::after_millis(1).await;
}
