//! The HAL of the STM32 families, as one chip.

pub mod dma;
pub mod executor;
pub mod exti;
pub mod gpio;
mod init;
pub mod interrupt;
pub mod peripherals;
pub mod rcc;
pub mod time;
pub mod usart;

pub use cortex_m_rt::interrupt;
pub use embassy_hal_internal::{Peri, PeripheralType, mode};
pub use init::{Config, SharedData, init, init_primary, init_secondary};
pub use peripherals::Peripherals;

/// Writes interrupt handlers that call drivers, and a struct that proves it to them.
#[macro_export]
macro_rules! bind_interrupts {
    ($($input:tt)*) => { ::embassy_hal_internal::bind_interrupts_of! { embassy_stm32, $($input)* } };
}
