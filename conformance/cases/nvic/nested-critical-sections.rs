//! Only leaving the outermost critical section lets an interrupt in.
#![no_std]
#![no_main]

use core::cell::RefCell;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use {defmt_rtt as _, panic_probe as _};

static COUNT: critical_section::Mutex<RefCell<u8>> = critical_section::Mutex::new(RefCell::new(0));

#[interrupt]
fn UART4() {
    info!("handler sees {}", critical_section::with(|cs| *COUNT.borrow_ref(cs)));
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    unsafe { interrupt::UART4.enable() };
    critical_section::with(|cs| {
        cortex_m::interrupt::free(|_| interrupt::UART4.pend());
        *COUNT.borrow_ref_mut(cs) += 1;
    });
    cortex_m::interrupt::disable();
    interrupt::UART4.pend();
    critical_section::with(|cs| COUNT.replace(cs, 7));
    info!("still masked");
    unsafe { cortex_m::interrupt::enable() };
}
