// Expected: "enabled=true", "handler", "after". init enables every EXTI interrupt (embassy-stm32/src/exti/mod.rs init: foreach_exti_irq!(enable_irq)).
#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
#[interrupt]
fn EXTI0() { info!("handler"); }
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    info!("enabled={}", interrupt::EXTI0.is_enabled());
    interrupt::EXTI0.pend();
    Timer::after_millis(1).await;
    info!("after");
}
