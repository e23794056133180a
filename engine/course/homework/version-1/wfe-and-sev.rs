// embassy-playground 1 {"settings":{"tickHz":1000,"sleepGuard":false},"until":"100ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use {defmt_rtt as _, panic_probe as _};

static PRESSED: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[interrupt]
fn EXTI0() {
    PRESSED.signal(());
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    unsafe { interrupt::EXTI0.enable() };
    loop {
        PRESSED.wait().await;
        info!("pressed");
    }
}
