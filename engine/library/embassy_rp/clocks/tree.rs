//! The clock tree: two oscillators, two PLLs on the crystal, and a choice among them for each clock.

use super::*;

/// The ring oscillator's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoscRange {
    Low,
    Medium,
    High,
    TooHigh,
}

/// The ring oscillator.
pub struct RoscConfig {
    /// The frequency that it is taken to have. A real one varies widely.
    pub hz: u32,
    /// Its range.
    pub range: RoscRange,
    /// The strength of each stage.
    pub drive_strength: [u8; 8],
    /// Its divider.
    pub div: u16,
}

/// The crystal oscillator, and the PLLs that it feeds.
pub struct XoscConfig {
    /// The crystal's frequency.
    pub hz: u32,
    /// The PLL for the system.
    pub sys_pll: Option<PllConfig>,
    /// The PLL for USB.
    pub usb_pll: Option<PllConfig>,
    /// Lengthens the wait for the crystal.
    pub delay_multiplier: u32,
}

/// The source of the reference clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefClkSrc {
    Xosc,
    Rosc,
    PllUsb,
}

/// The reference clock, of which the timer's microseconds are made.
pub struct RefClkConfig {
    /// Its source.
    pub src: RefClkSrc,
    /// Its divider.
    pub div: u8,
}

/// The source of the CPU's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SysClkSrc {
    Ref,
    PllSys,
    PllUsb,
    Rosc,
    Xosc,
}

/// The CPU's clock.
pub struct SysClkConfig {
    /// Its source.
    pub src: SysClkSrc,
    /// Its divider.
    #[cfg(rp2040)]
    pub div_int: u32,
    /// Its divider.
    #[cfg(rp235x)]
    pub div_int: u16,
    /// Adds so many 256ths to the divider.
    #[cfg(rp2040)]
    pub div_frac: u8,
    /// Adds so many 256ths to the divider.
    #[cfg(rp235x)]
    pub div_frac: u16,
}

/// The source of the UARTs' clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeriClkSrc {
    Sys,
    PllSys,
    PllUsb,
    Rosc,
    Xosc,
}

/// The clock tree.
pub struct ClockConfig {
    /// The ring oscillator.
    pub rosc: Option<RoscConfig>,
    /// The crystal oscillator.
    pub xosc: Option<XoscConfig>,
    /// The reference clock.
    pub ref_clk: RefClkConfig,
    /// The CPU's clock.
    pub sys_clk: SysClkConfig,
    /// The source of the UARTs' clock.
    pub peri_clk_src: Option<PeriClkSrc>,
    /// The core's voltage.
    pub core_voltage: CoreVoltage,
    /// How long to wait after changing it.
    pub voltage_stabilization_delay_us: Option<u32>,
}

/// Every oscillator is off, so `init` panics unless one is set.
impl Default for ClockConfig {
    fn default() -> ClockConfig {
        ClockConfig {
            rosc: None,
            xosc: None,
            ref_clk: RefClkConfig { src: RefClkSrc::Rosc, div: 1 },
            sys_clk: SysClkConfig { src: SysClkSrc::Rosc, div_int: 1, div_frac: 0 },
            peri_clk_src: None,
            core_voltage: CoreVoltage::V1_10,
            voltage_stabilization_delay_us: None,
        }
    }
}

impl ClockConfig {
    fn with_pll(crystal_hz: u32, sys_pll: PllConfig) -> ClockConfig {
        let usb_pll = Some(PllConfig { refdiv: 1, fbdiv: 120, post_div1: 6, post_div2: 5 });
        ClockConfig {
            rosc: Some(RoscConfig { hz: 6_500_000, range: RoscRange::Medium, drive_strength: [0; 8], div: 16 }),
            xosc: Some(XoscConfig { hz: crystal_hz, sys_pll: Some(sys_pll), usb_pll, delay_multiplier: 128 }),
            ref_clk: RefClkConfig { src: RefClkSrc::Xosc, div: 1 },
            sys_clk: SysClkConfig { src: SysClkSrc::PllSys, div_int: 1, div_frac: 0 },
            peri_clk_src: Some(PeriClkSrc::Sys),
            ..ClockConfig::default()
        }
    }

    /// The usual clocks. Of a 12 MHz crystal they make 125 MHz on an RP2040, and 150 MHz on an RP235x.
    pub fn crystal(crystal_hz: u32) -> ClockConfig {
        let post_div1 = if cfg!(rp2040) { 6 } else { 5 };
        ClockConfig::with_pll(crystal_hz, PllConfig { refdiv: 1, fbdiv: 125, post_div1, post_div2: 2 })
    }

    /// Runs from the ring oscillator, at about 140 MHz.
    pub fn rosc() -> ClockConfig {
        let rosc = Some(RoscConfig { hz: 140_000_000, range: RoscRange::High, drive_strength: [0; 8], div: 1 });
        ClockConfig { rosc, peri_clk_src: Some(PeriClkSrc::Rosc), ..ClockConfig::default() }
    }

    /// Runs as near to a frequency as the PLL gets.
    pub fn system_freq(hz: u32) -> Result<ClockConfig, ClockError> {
        let core_voltage = if cfg!(rp2040) && hz > 133_000_000 { CoreVoltage::V1_15 } else { CoreVoltage::V1_10 };
        Ok(ClockConfig { core_voltage, ..ClockConfig::with_pll(CRYSTAL_HZ, nearest_pll(hz)) })
    }

    /// Runs from a PLL that is set by hand.
    #[cfg(rp2040)]
    pub fn manual_pll(xosc_hz: u32, pll_config: PllConfig, core_voltage: CoreVoltage) -> ClockConfig {
        assert!(pll_config.is_valid(xosc_hz), "Invalid PLL parameters");
        ClockConfig { rosc: None, core_voltage, ..ClockConfig::with_pll(xosc_hz, pll_config) }
    }

    pub(crate) fn apply(self) {
        embassy_hal_internal::start_time_driver();
        let rosc = self.rosc.map_or(0, |rosc| rosc.hz);
        let (xosc, pll_sys, pll_usb) = match self.xosc {
            Some(xosc) => (xosc.hz, pll_output(xosc.sys_pll, xosc.hz), pll_output(xosc.usb_pll, xosc.hz)),
            None => (0, 0, 0),
        };
        assert!((1..=4).contains(&self.ref_clk.div), "clocks: `ref_clk.div` must be from 1 to 4");
        let source = match self.ref_clk.src {
            RefClkSrc::Xosc => xosc,
            RefClkSrc::Rosc => rosc,
            RefClkSrc::PllUsb => pll_usb,
        };
        let reference = running("clk_ref", source / self.ref_clk.div as u32);
        let source = match self.sys_clk.src {
            SysClkSrc::Ref => reference,
            SysClkSrc::PllSys => pll_sys,
            SysClkSrc::PllUsb => pll_usb,
            SysClkSrc::Rosc => rosc,
            SysClkSrc::Xosc => xosc,
        };
        let divider = self.sys_clk.div_int as u64 * 256 + self.sys_clk.div_frac as u64;
        let sys = running("clk_sys", (source as u64 * 256 / divider) as u32);
        let peri = self.peri_clk_src.map_or(0, |source| {
            running(
                "clk_peri",
                match source {
                    PeriClkSrc::Sys => sys,
                    PeriClkSrc::PllSys => pll_sys,
                    PeriClkSrc::PllUsb => pll_usb,
                    PeriClkSrc::Rosc => rosc,
                    PeriClkSrc::Xosc => xosc,
                },
            )
        });
        unsafe { CLOCKS = Clocks { rosc, xosc, pll_sys, pll_usb, reference, sys, peri, voltage: self.core_voltage } };
        embassy_hal_internal::start_clocks(sys);
    }
}

fn running(name: &str, hz: u32) -> u32 {
    assert!(hz != 0, "clocks: the config leaves the source of {} off", name);
    hz
}

fn pll_output(pll: Option<PllConfig>, input_hz: u32) -> u32 {
    pll.map_or(0, |pll| {
        assert!(pll.is_valid(input_hz), "clocks: a PLL cannot make this of {} Hz: {:?}", input_hz, pll);
        pll.output_frequency(input_hz)
    })
}

/// Of equally near ones, that with the fastest VCO.
fn nearest_pll(hz: u32) -> PllConfig {
    let mut nearest = (u32::MAX, PllConfig { refdiv: 1, fbdiv: 125, post_div1: 6, post_div2: 2 });
    for fbdiv in (LEAST_VCO_HZ / CRYSTAL_HZ + 1..=MOST_VCO_HZ / CRYSTAL_HZ).rev() {
        for post_div1 in (1..=7).rev() {
            for post_div2 in (1..=post_div1).rev() {
                let pll = PllConfig { refdiv: 1, fbdiv: fbdiv as u16, post_div1, post_div2 };
                match pll.output_frequency(CRYSTAL_HZ).abs_diff(hz) {
                    0 => return pll,
                    off if off < nearest.0 => nearest = (off, pll),
                    _ => {}
                }
            }
        }
    }
    nearest.1
}

struct Clocks {
    rosc: u32,
    xosc: u32,
    pll_sys: u32,
    pll_usb: u32,
    reference: u32,
    sys: u32,
    peri: u32,
    voltage: CoreVoltage,
}

static mut CLOCKS: Clocks =
    Clocks { rosc: 0, xosc: 0, pll_sys: 0, pll_usb: 0, reference: 0, sys: 0, peri: 0, voltage: CoreVoltage::V1_10 };

/// The ring oscillator's frequency.
pub fn rosc_freq() -> u32 {
    unsafe { CLOCKS.rosc }
}
/// The crystal's frequency.
pub fn xosc_freq() -> u32 {
    unsafe { CLOCKS.xosc }
}
/// The output of the system's PLL.
pub fn pll_sys_freq() -> u32 {
    unsafe { CLOCKS.pll_sys }
}
/// The output of USB's PLL.
pub fn pll_usb_freq() -> u32 {
    unsafe { CLOCKS.pll_usb }
}
/// The reference clock.
pub fn clk_ref_freq() -> u32 {
    unsafe { CLOCKS.reference }
}
/// The CPU's clock, as `init` has set it.
#[remark = "clocks"]
pub fn clk_sys_freq() -> u32 {
    unsafe { CLOCKS.sys }
}
/// The clock that the UARTs divide to make their baud rates.
pub fn clk_peri_freq() -> u32 {
    unsafe { CLOCKS.peri }
}
/// The core's voltage.
pub fn core_voltage() -> Result<CoreVoltage, ClockError> {
    Ok(unsafe { CLOCKS.voltage })
}
