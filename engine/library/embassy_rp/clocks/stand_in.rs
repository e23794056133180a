//! The clock settings of the stand-in chip. They can be read back, and change nothing else.

use super::*;

/// The clock tree.
#[derive(Clone, Copy)]
pub struct ClockConfig {
    system_hz: u32,
    /// The core's voltage.
    pub core_voltage: CoreVoltage,
}

static mut APPLIED: ClockConfig = ClockConfig { system_hz: 0, core_voltage: CoreVoltage::V1_10 };

impl ClockConfig {
    /// The usual clocks, which make 125 MHz of a 12 MHz crystal.
    pub fn crystal(crystal_hz: u32) -> ClockConfig {
        ClockConfig { system_hz: crystal_hz * 125 / 12, core_voltage: CoreVoltage::V1_10 }
    }
    /// Runs from the ring oscillator.
    pub fn rosc() -> ClockConfig {
        ClockConfig { system_hz: 140_000_000, core_voltage: CoreVoltage::V1_10 }
    }
    /// Runs as near to a frequency as the PLL gets.
    pub fn system_freq(hz: u32) -> Result<ClockConfig, ClockError> {
        let core_voltage = if hz > 133_000_000 { CoreVoltage::V1_15 } else { CoreVoltage::V1_10 };
        Ok(ClockConfig { system_hz: nearest_pll_output(hz), core_voltage })
    }
    /// Runs from a PLL that is set by hand.
    pub fn manual_pll(xosc_hz: u32, pll_config: PllConfig, core_voltage: CoreVoltage) -> ClockConfig {
        assert!(pll_config.is_valid(xosc_hz), "Invalid PLL parameters");
        ClockConfig { system_hz: pll_config.output_frequency(xosc_hz), core_voltage }
    }

    pub(crate) fn apply(self) {
        unsafe { APPLIED = self }
    }
}

impl Default for ClockConfig {
    fn default() -> ClockConfig {
        ClockConfig::crystal(CRYSTAL_HZ)
    }
}

fn nearest_pll_output(hz: u32) -> u32 {
    let mut nearest = 0u32;
    for multiplier in (LEAST_VCO_HZ / CRYSTAL_HZ + 1..=MOST_VCO_HZ / CRYSTAL_HZ).rev() {
        for first in 1..=7 {
            for second in 1..=first {
                let output = CRYSTAL_HZ * multiplier / (first * second);
                if output == hz {
                    return hz;
                }
                if output.abs_diff(hz) < nearest.abs_diff(hz) {
                    nearest = output;
                }
            }
        }
    }
    nearest
}

/// The frequency that `init` was asked for.
#[remark = "clocks"]
pub fn clk_sys_freq() -> u32 {
    unsafe { APPLIED.system_hz }
}

/// The clock that the UARTs divide to make their baud rates.
pub fn clk_peri_freq() -> u32 {
    unsafe { APPLIED.system_hz }
}

/// The voltage that `init` was asked for.
pub fn core_voltage() -> Result<CoreVoltage, ClockError> {
    Ok(unsafe { APPLIED.core_voltage })
}
