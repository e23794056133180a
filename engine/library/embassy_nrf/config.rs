//! How `init` sets up the chip.

use crate::interrupt::Priority;

/// The fast clock.
#[derive(Clone, Copy)]
pub enum HfclkSource {
    Internal,
    ExternalXtal,
}

/// The slow clock, which the time driver counts.
#[derive(Clone, Copy)]
pub enum LfclkSource {
    InternalRC,
    Synthesized,
    ExternalXtal,
    ExternalLowSwing,
    ExternalFullSwing,
}

/// The CPU's clock.
#[cfg(nrf54l)]
pub enum ClockSpeed {
    CK128,
    CK64,
}

/// Which DC/DC converters are on.
#[derive(Clone, Copy, Default)]
#[any_fields]
pub struct DcdcConfig {}

/// How `init` sets up the chip.
pub struct Config {
    /// The fast clock.
    pub hfclk_source: HfclkSource,
    /// The slow clock.
    pub lfclk_source: LfclkSource,
    /// The CPU's clock.
    #[cfg(nrf54l)]
    #[remark = "clocks"]
    pub clock_speed: ClockSpeed,
    /// The DC/DC converters.
    #[remark = "power"]
    pub dcdc: DcdcConfig,
    /// The priority of the interrupt of the pins.
    pub gpiote_interrupt_priority: Priority,
    /// The priority of the time driver's interrupt.
    pub time_interrupt_priority: Priority,
}

impl Config {
    pub(crate) fn cpu_hz(&self) -> u32 {
        #[cfg(nrf54l)]
        if let ClockSpeed::CK128 = self.clock_speed {
            return 128_000_000;
        }
        if cfg!(nrf51) { 16_000_000 } else { 64_000_000 }
    }
}

impl Default for Config {
    fn default() -> Config {
        Config {
            hfclk_source: HfclkSource::Internal,
            lfclk_source: LfclkSource::InternalRC,
            #[cfg(nrf54l)]
            clock_speed: ClockSpeed::CK64,
            dcdc: DcdcConfig {},
            gpiote_interrupt_priority: Priority::P0,
            time_interrupt_priority: Priority::P0,
        }
    }
}
