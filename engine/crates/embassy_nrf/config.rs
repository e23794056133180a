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

/// Which DC/DC converters are on.
#[derive(Clone, Copy, Default)]
#[any_fields]
pub struct DcdcConfig {}

/// How `init` sets up the chip.
pub struct Config {
    /// The fast clock.
    #[remark = "clocks"]
    pub hfclk_source: HfclkSource,
    /// The slow clock.
    #[remark = "clocks"]
    pub lfclk_source: LfclkSource,
    /// The DC/DC converters.
    #[remark = "power"]
    pub dcdc: DcdcConfig,
    /// The priority of the interrupt of the pins.
    pub gpiote_interrupt_priority: Priority,
    /// The priority of the time driver's interrupt.
    pub time_interrupt_priority: Priority,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            hfclk_source: HfclkSource::Internal,
            lfclk_source: LfclkSource::InternalRC,
            dcdc: DcdcConfig {},
            gpiote_interrupt_priority: Priority::P0,
            time_interrupt_priority: Priority::P0,
        }
    }
}
