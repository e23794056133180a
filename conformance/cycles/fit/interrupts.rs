//! Handlers, and tasks on an InterruptExecutor woken from thread mode.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicU32, Ordering};
use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static GO_ON: Signal<CriticalSectionRawMutex, ()> = Signal::new();
static COUNT: AtomicU32 = AtomicU32::new(0);
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[interrupt]
fn EXTI0() {
    COUNT.fetch_add(1, Ordering::Relaxed);
}

#[embassy_executor::task]
async fn high() {
    loop {
        GO_ON.wait().await;
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    unsafe { interrupt::EXTI0.enable() };
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    for rounds in [1, 4, 12] {
        Timer::after_millis(1).await;
        info!("pending");
        for _ in 0..rounds {
            interrupt::EXTI0.pend();
            cortex_m::asm::isb();
        }
        info!("signalling");
        for _ in 0..rounds {
            GO_ON.signal(());
        }
        info!("done");
    }
}
