// embassy-playground 2 {"settings":{"cpuHz":4000000,"tickHz":1000,"timeDriver":"systick"},"until":"700ms"}
//! `high` measures how late it wakes. The features `shared` and `load` choose its executor and its company.
#![no_std]
#![no_main]

use cortex_m::peripheral::SYST;
use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn high() {
    let (mut least, mut most) = (u64::MAX, 0);
    for _ in 0..20 {
        let due = Instant::now() + Duration::from_millis(7);
        Timer::at(due).await;
        // Whole ticks, and how far SysTick has counted down since the last.
        let (now, current) = (Instant::now(), SYST::get_current());
        let reload = u64::from(SYST::get_reload());
        let late = (now - due).as_ticks() * (reload + 1) + reload - u64::from(current);
        (least, most) = (least.min(late), most.max(late));
    }
    info!("{} to {} cycles late", least, most);
}

#[embassy_executor::task]
async fn low() {
    loop {
        block_for(Duration::from_millis(30));
        Timer::after_millis(1).await;
    }
}

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[cfg(not(feature = "shared"))]
#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    if cfg!(feature = "shared") {
        spawner.spawn(high().unwrap());
    } else {
        interrupt::UART4.set_priority(Priority::P6);
        HIGH.start(interrupt::UART4).spawn(high().unwrap());
    }
    if cfg!(feature = "load") {
        spawner.spawn(low().unwrap());
    }
}
