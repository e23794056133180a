// embassy-playground 2 {"settings":{"cpuHz":4000000,"tickHz":1000,"timeDriver":"systick"},"until":"700ms","schedule":[{"at":"250500us","action":{"kind":"fire","irq":"EXTI0"}}]}
//! A thread for each job. Progress is kept on its stack. The kernel is the playground's own model.
#![no_std]
#![no_main]

use cortex_m::peripheral::NVIC;
use cortex_m_rt::entry;
use defmt::info;
use embassy_stm32::interrupt;
use rtos::Semaphore;
use {defmt_rtt as _, panic_probe as _};

static PRESSED: Semaphore = Semaphore::new(0);

fn periodic(id: u8, period: u32) {
    for round in 0..3 {
        rtos::sleep_until_ms((round + 1) * period);
        info!("task {} tick {} at {} ms", id, round, rtos::now_ms());
    }
}

fn button() {
    loop {
        PRESSED.take();
        info!("button at {} ms", rtos::now_ms());
    }
}

#[interrupt]
fn EXTI0() {
    PRESSED.give();
}

#[entry]
fn main() -> ! {
    let _p = embassy_stm32::init(Default::default());
    unsafe { NVIC::unmask(interrupt::EXTI0) };
    // Here a higher number is more urgent.
    rtos::spawn("button", 3, button);
    rtos::spawn("task1", 2, || periodic(1, 100));
    rtos::spawn("task2", 1, || periodic(2, 150));
    rtos::start()
}
