// embassy-playground 1 {"injections":[{"anchor":{"poll":{"task":"high","count":1},"after":{"event":"pending high","count":1}},"action":{"kind":"wake","task":"main"}}],"schedule":[{"at":"70ms","every":"40ms","action":{"kind":"fire","irq":"EXTI0"}}],"playhead":{"poll":{"task":"worker[0]","count":14},"after":{"event":"line","count":2}},"bookmarks":[{"name":"start","anchor":{"after":{"event":"pend main","count":1}}},{"name":"after the wake","anchor":{"poll":{"task":"high","count":1},"after":{"event":"claim worker[0]","count":1}}},{"name":"中途","anchor":{"poll":{"task":"worker[2]","count":4},"after":{"event":"blockFor","count":1},"cycles":1349}},{"name":"after an input","anchor":{"poll":{"task":"worker[1]","count":13},"after":{"event":"irqReturn EXTI0","count":1}}}]}
//! Four workers take turns, one task waits, and one preempts them all.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_futures::yield_now;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();
static PRESS: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[embassy_executor::task(pool_size = 4)]
async fn worker(name: char) {
    loop {
        block_for(Duration::from_millis(2));
        info!("{} worked", name);
        yield_now().await;
    }
}

#[embassy_executor::task]
async fn button() {
    loop {
        PRESS.wait().await;
        info!("pressed");
    }
}

#[embassy_executor::task]
async fn high() {
    loop {
        Timer::after_millis(7).await;
        block_for(Duration::from_micros(500));
    }
}

#[interrupt]
fn EXTI0() {
    PRESS.signal(());
}

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    interrupt::EXTI0.set_priority(Priority::P8);
    unsafe { interrupt::EXTI0.enable() };

    interrupt::UART4.set_priority(Priority::P6);
    HIGH.start(interrupt::UART4).spawn(high().unwrap());

    for name in ['A', 'B', 'C', 'D'] {
        spawner.spawn(worker(name).unwrap());
    }
    spawner.spawn(button().unwrap());
}
