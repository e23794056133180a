//! PendSV and SysTick take priorities too, and win a tie against any interrupt.
#![no_std]
#![no_main]

use cortex_m::peripheral::SCB;
use cortex_m::peripheral::scb::SystemHandler;
use cortex_m_rt::exception;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use {defmt_rtt as _, panic_probe as _};

#[exception]
fn PendSV() {
    info!("PendSV");
}

#[interrupt]
fn EXTI0() {
    info!("EXTI0");
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut scb = cortex_m::Peripherals::take().unwrap().SCB;
    interrupt::EXTI0.set_priority(Priority::P6);
    unsafe { interrupt::EXTI0.enable() };
    for priority in [0x60, 0x70] {
        unsafe { scb.set_priority(SystemHandler::PendSV, priority) };
        critical_section::with(|_| {
            interrupt::EXTI0.pend();
            SCB::set_pendsv();
        });
        cortex_m::asm::isb();
    }
}
