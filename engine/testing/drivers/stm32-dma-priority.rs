// Expected: builds on an F4 (embassy-stm32/src/lib.rs:314).
#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let mut c = embassy_stm32::Config::default();
    c.dma_interrupt_priority = embassy_stm32::interrupt::Priority::P5;
    let _p = embassy_stm32::init(c);
}
