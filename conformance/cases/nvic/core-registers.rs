// embassy-playground 2 {"settings":{"cpuHz":4000000,"timeDriver":"alarm","tickHz":1000},"until":"100ms"}
//! Reading back the masks and SysTick's control bits, and a `Delay` that SysTick times.
#![no_std]
#![no_main]

use cortex_m::delay::Delay;
use cortex_m::peripheral::SYST;
use cortex_m::peripheral::scb::{Exception, SystemHandler, VectActive};
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m::register::{faultmask, primask};
use embassy_executor::Spawner;
use log::info;
use {defmt_rtt as _, panic_probe as _};

fn run_past_zero() {
    while SYST::get_current() < 500 {}
    while SYST::get_current() >= 500 {}
    while SYST::get_current() < 500 {}
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    unsafe { primask::write_raw(1) };
    let masked = (primask::read_raw(), primask::read(), faultmask::read());
    unsafe { primask::write_raw(0) };
    info!("{:?} {}", masked, primask::read_raw());
    info!("{} {}", Exception::HardFault.irqn(), SystemHandler::PendSV as u8);
    info!("{:?}", [0, 1, 11, 15, 18].map(VectActive::from));

    let mut syst = cortex_m::Peripherals::take().unwrap().SYST;
    syst.set_clock_source(SystClkSource::Core);
    syst.set_reload(999);
    syst.clear_current();
    syst.enable_counter();
    run_past_zero();
    info!("{} {}", syst.has_wrapped(), syst.has_wrapped());
    run_past_zero();
    let source = syst.get_clock_source();
    info!("a read clears the flag: {}", !syst.has_wrapped());
    run_past_zero();
    syst.disable_counter();
    info!("so does a change: {}", !syst.has_wrapped());
    info!(
        "{:?} {} {}",
        source,
        syst.is_counter_enabled(),
        syst.is_interrupt_enabled()
    );

    let mut delay = Delay::new(syst, 4_000_000);
    delay.delay_ms(3);
    info!("{} {}", SYST::get_reload(), delay.free().is_counter_enabled());
}
