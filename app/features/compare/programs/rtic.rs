// embassy-playground 2 {"settings":{"cpuHz":4000000,"tickHz":1000},"until":"700ms","schedule":[{"at":"250500us","action":{"kind":"fire","irq":"EXTI0"}}]}
//! RTIC's style, written out by hand: each job is a handler, and the NVIC is the scheduler.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use cortex_m::peripheral::{NVIC, scb::SystemHandler, syst::SystClkSource};
use cortex_m::register::{basepri, basepri_max};
use cortex_m_rt::{entry, exception};
use defmt::info;
use embassy_stm32::interrupt;
use {defmt_rtt as _, panic_probe as _};

const NEVER: u32 = 0;
/// The priority of the most urgent handler that uses DUE, which is SysTick.
const CEILING: u8 = 0x20;

static NOW: AtomicU32 = AtomicU32::new(0);
static mut DUE: [u32; 2] = [100, 150];
static mut ROUND: [u32; 2] = [0, 0];

/// Holds off every other user of DUE, and nothing that is more urgent.
fn lock(use_it: impl FnOnce(&mut [u32; 2])) {
    let before = basepri::read();
    basepri_max::write(CEILING);
    use_it(unsafe { &mut *&raw mut DUE });
    unsafe { basepri::write(before) };
}

fn job(i: usize, period: u32) {
    let (now, round) = (NOW.load(Relaxed), unsafe { ROUND[i] });
    info!("task {} tick {} at {} ms", i + 1, round, now);
    unsafe { ROUND[i] += 1 };
    lock(|due| due[i] = if round < 2 { due[i] + period } else { NEVER });
}

// The two jobs borrow interrupts that no peripheral is using.
#[interrupt]
fn UART4() {
    job(0, 100);
}

#[interrupt]
fn UART5() {
    job(1, 150);
}

#[interrupt]
fn EXTI0() {
    info!("button at {} ms", NOW.load(Relaxed));
}

#[exception]
fn SysTick() {
    let now = NOW.fetch_add(1, Relaxed) + 1;
    // At the ceiling itself, no lock is needed.
    let due = unsafe { DUE };
    if now == due[0] {
        NVIC::pend(interrupt::UART4);
    }
    if now == due[1] {
        NVIC::pend(interrupt::UART5);
    }
}

#[entry]
fn main() -> ! {
    let _p = embassy_stm32::init(Default::default());
    let mut core = cortex_m::Peripherals::take().unwrap();
    unsafe {
        core.NVIC.set_priority(interrupt::EXTI0, 0x10);
        core.SCB.set_priority(SystemHandler::SysTick, CEILING);
        core.NVIC.set_priority(interrupt::UART4, 0x30);
        core.NVIC.set_priority(interrupt::UART5, 0x40);
        NVIC::unmask(interrupt::EXTI0);
        NVIC::unmask(interrupt::UART4);
        NVIC::unmask(interrupt::UART5);
    }
    core.SYST.set_clock_source(SystClkSource::Core);
    core.SYST.set_reload(3999);
    core.SYST.clear_current();
    core.SYST.enable_interrupt();
    core.SYST.enable_counter();
    loop {
        cortex_m::asm::wfi();
    }
}
