#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
#[interrupt]
fn TIM2() { info!("handler"); }
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    unsafe { interrupt::TIM2.enable() };
    interrupt::TIM2.pend();
}
