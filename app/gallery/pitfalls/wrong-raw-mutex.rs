// embassy-playground 2 {"schedule":[{"at":"2ms","action":{"kind":"fire","irq":"EXTI0"}}]}
//! A ThreadModeRawMutex panics in a handler.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::signal::Signal;
use {defmt_rtt as _, panic_probe as _};

static PRESSED: Signal<ThreadModeRawMutex, ()> = Signal::new();

#[interrupt]
fn EXTI0() {
    PRESSED.signal(());
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    unsafe { interrupt::EXTI0.enable() };
    PRESSED.wait().await;
    info!("pressed");
}
