#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
#[interrupt]
fn USART1() { info!("high"); }
#[interrupt]
fn USART2() { info!("med start"); interrupt::USART1.pend(); cortex_m::asm::isb(); info!("med end"); }
#[embassy_executor::main]
async fn main(_s: embassy_executor::Spawner) {
    let _p = embassy_stm32::init(Default::default());
    interrupt::USART1.set_priority(Priority::P6);
    interrupt::USART2.set_priority(Priority::P7);
    unsafe { interrupt::USART1.enable(); interrupt::USART2.enable(); }
    interrupt::USART2.pend();
}
