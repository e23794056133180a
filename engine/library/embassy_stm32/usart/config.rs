use core::intrinsics::spend_cycles;

use embassy_hal_internal::gpio::Pull;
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

/// How one of the UART's pins drives its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum OutputConfig {
    PushPull,
    OpenDrain,
    OpenDrainPullUp,
}

/// Why a configuration cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
#[non_exhaustive]
pub enum ConfigError {
    BaudrateTooLow,
    BaudrateTooHigh,
    RxOrTxNotEnabled,
    DataParityNotSupported,
}

/// A UART's speed, frame and wiring. The terminal is always set up and wired to match.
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
    /// How soon a buffered UART's read returns. The other drivers ignore it.
    pub eager_reads: Option<usize>,
    /// Whether a bit is sampled once and not three times.
    pub assume_noise_free: bool,
    /// Whether the two data pins change places.
    pub swap_rx_tx: bool,
    /// Whether the sending pin rests low.
    pub invert_tx: bool,
    /// Whether the receiving pin rests low.
    pub invert_rx: bool,
    /// The resistor of the receiving pin.
    pub rx_pull: Pull,
    /// The resistor of the CTS pin.
    pub cts_pull: Pull,
    /// How the sending pin drives its line.
    pub tx_config: OutputConfig,
    /// How the RTS pin drives its line.
    pub rts_config: OutputConfig,
    /// How the DE pin drives its line.
    pub de_config: OutputConfig,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            baudrate: 115_200,
            data_bits: DataBits::DataBits8,
            stop_bits: StopBits::STOP1,
            parity: Parity::ParityNone,
            detect_previous_overrun: false,
            eager_reads: None,
            assume_noise_free: false,
            swap_rx_tx: false,
            invert_tx: false,
            invert_rx: false,
            rx_pull: Pull::None,
            cts_pull: Pull::None,
            tx_config: OutputConfig::PushPull,
            rts_config: OutputConfig::PushPull,
            de_config: OutputConfig::PushPull,
        }
    }
}

/// Returns if the UART cannot make the rate. A family's stand-in has no clock tree, and makes any.
macro_rules! check_rate {
    ($port:expr, $baudrate:expr) => {
        #[cfg(not(stand_in))]
        super::divider::check($port.0, $baudrate)?;
        #[cfg(stand_in)]
        if $baudrate == 0 {
            return Err(ConfigError::BaudrateTooLow);
        }
    };
}

impl Config {
    pub(super) fn apply(&self, port: Port) -> Result<(), ConfigError> {
        check_rate!(port, self.baudrate);
        port.configure(self.baudrate, if self.parity == Parity::ParityNone { 8 } else { 9 }, self.stop_bits as u32);
        Ok(())
    }
}

pub(super) fn set_baudrate(port: Port, baudrate: u32) -> Result<(), ConfigError> {
    check_rate!(port, baudrate);
    // The UART and its interrupt are switched off and on around the change.
    spend_cycles(17);
    port.set_baud_rate(baudrate);
    Ok(())
}
