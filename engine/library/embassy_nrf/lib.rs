//! The HAL of the nRF families, as one chip.

pub mod config;
pub mod gpio;
pub mod interrupt;
pub mod peripherals;
pub mod uarte;

pub use cortex_m_rt::interrupt;
pub use embassy_hal_internal::{Peri, PeripheralType};
pub use peripherals::Peripherals;

use crate::interrupt::InterruptExt;

/// Sets up the chip, and gives its peripherals. Panics if it is called again.
pub fn init(config: config::Config) -> Peripherals {
    let peripherals = embassy_hal_internal::take_peripherals();
    #[cfg(not(stand_in))]
    embassy_hal_internal::start_clocks(config.cpu_hz());
    interrupt::GPIOTE.set_priority(config.gpiote_interrupt_priority);
    unsafe { interrupt::GPIOTE.enable() };
    set_time_driver_priority(config.time_interrupt_priority as u8);
    peripherals
}

#[native]
fn set_time_driver_priority(priority: u8);

/// Writes interrupt handlers that call drivers, and a struct that proves it to them.
#[macro_export]
macro_rules! bind_interrupts {
    ($($input:tt)*) => { ::embassy_hal_internal::bind_interrupts_of! { embassy_nrf, $($input)* } };
}
