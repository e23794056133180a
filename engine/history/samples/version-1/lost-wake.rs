// embassy-playground 1 {"settings":{"platform":"riscv32","tickHz":1000,"sleepGuard":false},"until":"120ms","injections":[{"anchor":{"poll":{"task":"heartbeat","count":1},"after":{"event":"testWork","count":1}},"action":{"kind":"fire","irq":"EXTI0"}},{"anchor":{"poll":{"task":"heartbeat","count":1},"after":{"event":"timerExpired heartbeat","count":1}},"action":{"kind":"wake","task":"main"}}],"schedule":[{"at":"70ms","every":"40ms","action":{"kind":"fire","irq":"EXTI0"}}],"playhead":{"poll":{"task":"main","count":4},"after":{"event":"sleep","count":1},"cycles":39582},"bookmarks":[{"name":"start","anchor":{"after":{"event":"takeAll","count":1}}},{"name":"after the wake","anchor":{"poll":{"task":"heartbeat","count":1},"after":{"event":"wake main","count":2},"cycles":25}},{"name":"中途","anchor":{"poll":{"task":"main","count":2},"after":{"event":"sleep","count":1},"cycles":361}},{"name":"after an input","anchor":{"poll":{"task":"main","count":4},"after":{"event":"log","count":1}}}]}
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
    unsafe { interrupt::EXTI0.enable() };
    spawner.spawn(heartbeat().unwrap());
    loop {
        PRESSED.wait().await;
        info!("pressed");
    }
}
