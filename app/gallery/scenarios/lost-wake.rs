// embassy-playground 2 {"settings":{"platform":"riscv32","sleepGuard":false,"tickHz":1000},"until":"120ms","injections":[{"anchor":{"poll":{"task":"heartbeat","count":1},"after":{"event":"testWork","count":1}},"action":{"kind":"fire","irq":"EXTI0"}}],"playhead":{"poll":{"task":"heartbeat","count":1},"after":{"event":"pending heartbeat","count":1}}}
//! The button's interrupt comes just after the main loop has looked for work, and just before it sleeps.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static PRESSED: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[interrupt]
fn EXTI0() {
    PRESSED.signal(());
}

#[embassy_executor::task]
async fn heartbeat() {
    loop {
        Timer::after_millis(50).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    unsafe { interrupt::EXTI0.enable() };
    spawner.spawn(heartbeat().unwrap());
    loop {
        PRESSED.wait().await;
        info!("pressed");
    }
}
