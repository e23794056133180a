//! BASEPRI holds off interrupts at or below its level, and lets more urgent ones in.
#![no_std]
#![no_main]

use cortex_m::peripheral::NVIC;
use cortex_m::register::{basepri, basepri_max};
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use {defmt_rtt as _, panic_probe as _};

#[interrupt]
fn UART4() {
    info!("P6");
}

#[interrupt]
fn UART5() {
    info!("P5");
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut core = cortex_m::Peripherals::take().unwrap();
    unsafe {
        core.NVIC.set_priority(interrupt::UART4, 0x60);
        core.NVIC.set_priority(interrupt::UART5, 0x50);
        NVIC::unmask(interrupt::UART4);
        NVIC::unmask(interrupt::UART5);
        basepri::write(0x60);
    }
    basepri_max::write(0x70);
    core.NVIC.request(interrupt::UART4);
    core.NVIC.request(interrupt::UART5);
    cortex_m::asm::isb();
    info!("BASEPRI is {:#x}", basepri::read());
    unsafe { basepri::write(0) };
    cortex_m::asm::isb();
    info!("taken twice: {}", cortex_m::Peripherals::take().is_some());
}
