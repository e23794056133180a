// embassy-playground 2 {"settings":{"cpuHz":4000000,"tickHz":1000},"until":"700ms","schedule":[{"at":"250500us","action":{"kind":"fire","irq":"EXTI0"}}]}
//! One loop looks at every job after each interrupt. Progress is kept in globals.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use cortex_m::peripheral::{NVIC, syst::SystClkSource};
use cortex_m_rt::{entry, exception};
use defmt::info;
use embassy_stm32::interrupt;
use {defmt_rtt as _, panic_probe as _};

const PERIOD: [u32; 2] = [100, 150];

static NOW: AtomicU32 = AtomicU32::new(0);
static PRESSED: AtomicBool = AtomicBool::new(false);
static mut DUE: [u32; 2] = PERIOD;
static mut ROUND: [u32; 2] = [0, 0];

#[exception]
fn SysTick() {
    NOW.fetch_add(1, Relaxed);
}

#[interrupt]
fn EXTI0() {
    PRESSED.store(true, Relaxed);
}

#[entry]
fn main() -> ! {
    let _p = embassy_stm32::init(Default::default());
    let mut systick = cortex_m::Peripherals::take().unwrap().SYST;
    systick.set_clock_source(SystClkSource::Core);
    systick.set_reload(3999);
    systick.clear_current();
    systick.enable_interrupt();
    systick.enable_counter();
    unsafe { NVIC::unmask(interrupt::EXTI0) };

    loop {
        let now = NOW.load(Relaxed);
        for i in 0..2 {
            // Only this loop touches the two arrays.
            let (due, round) = unsafe { (DUE[i], ROUND[i]) };
            if round < 3 && now >= due {
                info!("task {} tick {} at {} ms", i + 1, round, now);
                unsafe { DUE[i] += PERIOD[i] };
                unsafe { ROUND[i] += 1 };
            }
        }
        if PRESSED.swap(false, Relaxed) {
            info!("button at {} ms", now);
        }
        cortex_m::asm::wfi();
    }
}
