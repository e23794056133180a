//! A pend is kept while its interrupt is disabled or active, and can be taken back.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicU8, Ordering};
use cortex_m::peripheral::NVIC;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use {defmt_rtt as _, panic_probe as _};

static RUNS: AtomicU8 = AtomicU8::new(0);

#[interrupt]
fn UART4() {
    let run = RUNS.fetch_add(1, Ordering::Relaxed);
    if run == 0 {
        NVIC::pend(interrupt::UART4);
    }
    info!("run {} ends", run);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let irq = interrupt::UART4;
    NVIC::pend(irq);
    info!("enabled: {}, pending: {}", NVIC::is_enabled(irq), NVIC::is_pending(irq));
    unsafe { NVIC::unmask(irq) };
    cortex_m::asm::isb();
    NVIC::mask(irq);
    NVIC::pend(irq);
    NVIC::unpend(irq);
    unsafe { NVIC::unmask(irq) };
    info!("{} runs", RUNS.load(Ordering::Relaxed));
}
