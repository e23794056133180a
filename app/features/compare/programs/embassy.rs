// embassy-playground 2 {"settings":{"cpuHz":4000000,"tickHz":1000,"timeDriver":"systick"},"until":"700ms","schedule":[{"at":"250500us","action":{"kind":"fire","irq":"EXTI0"}}]}
//! An async task for each job. Progress is kept in its future.
#![no_std]
#![no_main]

use cortex_m::peripheral::NVIC;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex, signal::Signal};
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static PRESSED: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[embassy_executor::task(pool_size = 2)]
async fn periodic(name: &'static str, period: u64) {
    for round in 0..3 {
        Timer::after_millis(period).await;
        info!("{} tick {} at {} ms", name, round, Instant::now().as_millis());
    }
}

#[embassy_executor::task]
async fn button() {
    loop {
        PRESSED.wait().await;
        info!("button at {} ms", Instant::now().as_millis());
    }
}

#[interrupt]
fn EXTI0() {
    PRESSED.signal(());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    unsafe { NVIC::unmask(interrupt::EXTI0) };
    spawner.spawn(button().unwrap());
    spawner.spawn(periodic("task 1", 100).unwrap());
    spawner.spawn(periodic("task 2", 150).unwrap());
}
