//! Which baud rates a UART can make of its clock.

use embassy_hal_internal::units::UartInstance;

use super::ConfigError;
use crate::peripherals::LPUART1;
use crate::rcc::uart_clock;

/// The UARTs of the newer families can first divide their clock by up to 256.
const HAS_PRESCALER: bool = cfg!(any(
    stm32c0, stm32g0, stm32g4, stm32h5, stm32h7, stm32h7rs, rcc_l4plus, stm32l5, stm32n6, stm32u0, stm32u3, stm32u5,
    stm32wb, stm32wba, stm32wl
));

pub(super) fn check(uart: u8, baudrate: u32) -> Result<(), ConfigError> {
    assert!(baudrate != 0, "attempt to divide by zero");
    let Some(clock) = uart_clock(uart) else { return Ok(()) };
    // An LPUART's divider counts in 256ths. All UARTs but an F1's can sample a bit 8 times in place of 16.
    let (scale, least, limit): (u64, u64, u64) = match uart {
        _ if uart == LPUART1::ID => (256, 0x300, 1 << 20),
        _ if cfg!(stm32f1) => (1, 16, 1 << 16),
        _ => (1, 8, 1 << 16),
    };
    let divider = |hz: u32| (hz as u64 * scale + baudrate as u64 / 2) / baudrate as u64;
    if divider(clock.0) < least {
        return Err(ConfigError::BaudrateTooHigh);
    }
    if divider(if HAS_PRESCALER { clock.0 / 256 } else { clock.0 }) >= limit {
        return Err(ConfigError::BaudrateTooLow);
    }
    Ok(())
}
