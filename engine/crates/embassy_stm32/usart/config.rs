use embassy_hal_internal::uart::Port;

/// How many data bits a byte has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum DataBits {
    DataBits8,
}

/// Whether a parity bit follows the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum Parity {
    ParityNone,
    ParityEven,
    ParityOdd,
}

/// How many stop bits end a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum StopBits {
    STOP0P5 = 1,
    STOP1 = 2,
    STOP1P5 = 3,
    STOP2 = 4,
}

/// Why a configuration cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum ConfigError {
    BaudrateTooLow,
    BaudrateTooHigh,
}

/// A UART's speed and frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// Bits in a second.
    pub baudrate: u32,
    /// How many data bits a byte has.
    pub data_bits: DataBits,
    /// How many stop bits end a byte.
    pub stop_bits: StopBits,
    /// Whether a parity bit follows the data.
    pub parity: Parity,
    /// Whether `read` fails if bytes were lost before it was called.
    pub detect_previous_overrun: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            baudrate: 115_200,
            data_bits: DataBits::DataBits8,
            stop_bits: StopBits::STOP1,
            parity: Parity::ParityNone,
            detect_previous_overrun: false,
        }
    }
}

impl Config {
    pub(super) fn apply(&self, port: Port) -> Result<(), ConfigError> {
        if self.baudrate == 0 {
            return Err(ConfigError::BaudrateTooLow);
        }
        port.configure(self.baudrate, if self.parity == Parity::ParityNone { 8 } else { 9 }, self.stop_bits as u32);
        Ok(())
    }
}
