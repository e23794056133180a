//! Clock settings. They can be read back, and change nothing else: the CPU's clock is a setting.

const CRYSTAL_HZ: u32 = 12_000_000;
const LEAST_VCO_HZ: u32 = 750_000_000;
const MOST_VCO_HZ: u32 = 1_600_000_000;

/// The core's voltage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum CoreVoltage {
    V0_80,
    V0_85,
    V0_90,
    V0_95,
    V1_00,
    V1_05,
    V1_10,
    V1_15,
    V1_20,
    V1_25,
    V1_30,
}

/// Why a clock cannot be set or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum ClockError {
    PllLockTimedOut,
    InvalidPllParameters,
    UnexpectedCoreVoltageRead,
}

/// A PLL: its input over `refdiv`, times `fbdiv`, over the other two.
#[derive(Clone, Copy, Debug)]
pub struct PllConfig {
    /// Divides the input.
    pub refdiv: u8,
    /// Multiplies it.
    pub fbdiv: u16,
    /// Divides the result.
    pub post_div1: u8,
    /// Divides it again.
    pub post_div2: u8,
}

impl PllConfig {
    /// What the PLL makes of an input.
    pub fn output_frequency(&self, input_hz: u32) -> u32 {
        input_hz / self.refdiv as u32 * self.fbdiv as u32 / (self.post_div1 * self.post_div2) as u32
    }
    /// Whether the PLL can run like this.
    pub fn is_valid(&self, input_hz: u32) -> bool {
        let dividers_fit = matches!((self.refdiv, self.fbdiv, self.post_div1), (1..=63, 16..=320, 1..=7));
        if !dividers_fit || self.post_div2 == 0 || self.post_div2 > self.post_div1 {
            return false;
        }
        let reference_hz = input_hz / self.refdiv as u32;
        reference_hz >= 5_000_000 && (LEAST_VCO_HZ..=MOST_VCO_HZ).contains(&(reference_hz * self.fbdiv as u32))
    }
}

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
    pub fn crystal(crystal_hz: u32) -> ClockConfig { ClockConfig { system_hz: crystal_hz * 125 / 12, core_voltage: CoreVoltage::V1_10 } }
    /// Runs from the ring oscillator.
    pub fn rosc() -> ClockConfig { ClockConfig { system_hz: 140_000_000, core_voltage: CoreVoltage::V1_10 } }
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

    pub(crate) fn apply(self) { unsafe { APPLIED = self } }
}

impl Default for ClockConfig {
    fn default() -> ClockConfig { ClockConfig::crystal(CRYSTAL_HZ) }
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
pub fn clk_sys_freq() -> u32 { unsafe { APPLIED.system_hz } }

/// The clock that the UARTs divide to make their baud rates.
pub fn clk_peri_freq() -> u32 { unsafe { APPLIED.system_hz } }

/// The voltage that `init` was asked for.
pub fn core_voltage() -> Result<CoreVoltage, ClockError> { Ok(unsafe { APPLIED.core_voltage }) }
