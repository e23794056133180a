// embassy-playground 1 {"settings":{"tickHz":1000},"until":"100ms"}
//! A program with no executor counts its own SysTicks and sleeps between them.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicU32, Ordering};
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_rt::{entry, exception};
use defmt::info;
use {defmt_rtt as _, panic_probe as _};

static TICKS: AtomicU32 = AtomicU32::new(0);

#[exception]
fn SysTick() {
    TICKS.fetch_add(1, Ordering::Relaxed);
}

#[entry]
fn main() -> ! {
    let mut systick = cortex_m::Peripherals::take().unwrap().SYST;
    systick.set_clock_source(SystClkSource::Core);
    systick.set_reload(19_999);
    systick.clear_current();
    systick.enable_interrupt();
    systick.enable_counter();
    for _ in 0..3 {
        cortex_m::asm::wfi();
        info!("tick {}", TICKS.load(Ordering::Relaxed));
    }
    systick.disable_counter();
    loop {
        cortex_m::asm::wfi();
    }
}
