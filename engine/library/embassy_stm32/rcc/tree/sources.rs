//! The oscillators.

use super::limits::{self, MHZ};
use super::*;
use crate::time::Hertz;

/// The internal oscillator's frequency.
pub const HSI_FREQ: Hertz = Hertz(
    MHZ * if cfg!(rcc_f013) {
        8
    } else if cfg!(stm32c0) {
        48
    } else if cfg!(rcc_h) {
        64
    } else {
        16
    },
);
/// The slow internal oscillator's frequency.
pub const LSI_FREQ: Hertz = Hertz(if cfg!(rcc_f013) { 40_000 } else { 32_000 });
/// The 48 MHz oscillator's frequency.
pub const HSI48_FREQ: Hertz = Hertz(48 * MHZ);

/// The internal oscillator's dividers.
#[cfg(any(stm32c0, stm32g0))]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hsi {
    /// Divides it for the system clock.
    pub sys_div: HsiSysDiv,
    /// Divides it for the peripherals.
    #[cfg(stm32c0)]
    pub ker_div: HsiKerDiv,
}

/// Whether a crystal or a ready-made clock is at the pins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HseMode {
    Oscillator,
    Bypass,
    #[cfg(any(stm32h5, stm32h7rs, stm32u3, stm32u5))]
    BypassDigital,
}

/// The external oscillator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hse {
    /// Its frequency.
    #[cfg(not(stm32wba))]
    pub freq: Hertz,
    /// What is at the pins.
    #[cfg(not(stm32wba))]
    pub mode: HseMode,
    /// Its divider.
    #[cfg(any(stm32wb, stm32wba, stm32wl))]
    pub prescaler: HsePrescaler,
}

/// The 48 MHz oscillator.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hsi48Config {
    /// Whether USB's frames tune it.
    pub sync_from_usb: bool,
}

impl Hsi48Config {
    /// Untuned.
    pub const fn new() -> Hsi48Config {
        Hsi48Config { sync_from_usb: false }
    }
}

macro_rules! msi_ranges {
    ($($range:ident = $hz:expr),*; usual $usual:ident) => {
        /// A speed of the multi-speed oscillator.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum MSIRange { $($range),* }

        pub(super) const USUAL_MSI: MSIRange = MSIRange::$usual;

        impl MSIRange {
            fn hz(self) -> u32 {
                match self { $(MSIRange::$range => $hz),* }
            }
        }
    };
}

#[cfg(any(stm32l0, stm32l1))]
msi_ranges!(
    RANGE66K = 1 << 16, RANGE131K = 1 << 17, RANGE262K = 1 << 18, RANGE524K = 1 << 19, RANGE1M = 1 << 20,
    RANGE2M = 1 << 21, RANGE4M = 1 << 22; usual RANGE4M
);
#[cfg(all(rcc_l, not(any(stm32l0, stm32l1))))]
msi_ranges!(
    RANGE100K = 100_000, RANGE200K = 200_000, RANGE400K = 400_000, RANGE800K = 800_000, RANGE1M = MHZ,
    RANGE2M = 2 * MHZ, RANGE4M = 4 * MHZ, RANGE8M = 8 * MHZ, RANGE16M = 16 * MHZ, RANGE24M = 24 * MHZ,
    RANGE32M = 32 * MHZ, RANGE48M = 48 * MHZ; usual RANGE4M
);
// The HAL takes `RANGE4_24MHZ` for 12 MHz.
#[cfg(stm32u3)]
msi_ranges!(
    RANGE0_96MHZ = 96 * MHZ, RANGE1_48MHZ = 48 * MHZ, RANGE2_24MHZ = 24 * MHZ, RANGE3_12MHZ = 12 * MHZ,
    RANGE4_24MHZ = 12 * MHZ, RANGE5_12MHZ = 12 * MHZ, RANGE6_6MHZ = 6 * MHZ, RANGE7_3MHZ = 3 * MHZ; usual RANGE5_12MHZ
);
#[cfg(stm32u5)]
msi_ranges!(
    RANGE_48MHZ = 48 * MHZ, RANGE_24MHZ = 24 * MHZ, RANGE_16MHZ = 16 * MHZ, RANGE_12MHZ = 12 * MHZ,
    RANGE_4MHZ = 4 * MHZ, RANGE_2MHZ = 2 * MHZ, RANGE_1_33MHZ = 1_330_000, RANGE_1MHZ = MHZ,
    RANGE_3_072MHZ = 3_072_000, RANGE_1_536MHZ = 1_536_000, RANGE_1_024MHZ = 1_024_000, RANGE_768KHZ = 768_000,
    RANGE_400KHZ = 400_000, RANGE_200KHZ = 200_000, RANGE_133KHZ = 133_000, RANGE_100KHZ = 100_000; usual RANGE_4MHZ
);

#[cfg(stm32u5)]
pub use self::MSIRange as Msirange;

/// Which multi-speed oscillator the LSE tunes.
#[cfg(stm32u5)]
#[derive(Clone, Copy, PartialEq)]
pub enum MsiAutoCalibration {
    Disabled,
    MSIS,
    MSIK,
    MsisFast,
    MsikFast,
}

/// How hard the slow crystal is driven.
#[derive(Clone, Copy, Default)]
pub enum LseDrive {
    Low,
    MediumLow,
    #[default]
    MediumHigh,
    High,
}

/// Whether a slow crystal or a ready-made clock is at the pins.
#[derive(Clone, Copy)]
pub enum LseMode {
    Oscillator(LseDrive),
    Bypass,
}

/// The slow external oscillator.
#[derive(Clone, Copy)]
pub struct LseConfig {
    /// Its frequency.
    pub frequency: Hertz,
    /// What is at the pins.
    pub mode: LseMode,
    /// Whether more than the RTC may use it.
    #[cfg(any(stm32l5, stm32u3, stm32u5, stm32wba, stm32wl))]
    pub peripherals_clocked: bool,
}

/// The source of the RTC's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RtcClockSource {
    DISABLE,
    LSE,
    LSI,
}

/// The low-speed oscillators.
#[derive(Clone, Copy)]
pub struct LsConfig {
    /// The source of the RTC's clock.
    pub rtc: RtcClockSource,
    /// Whether the internal one runs.
    pub lsi: bool,
    /// The external one.
    pub lse: Option<LseConfig>,
    /// Whether the battery keeps the backup RAM.
    #[cfg(any(rcc_f247, rcc_h))]
    pub enable_backup_sram: bool,
}

impl LsConfig {
    /// The family's default.
    pub const fn new() -> LsConfig {
        if cfg!(stm32l5) { LsConfig::off() } else { LsConfig::default_lsi() }
    }
    /// The RTC runs from a 32,768 Hz crystal.
    pub const fn default_lse() -> LsConfig {
        let lse = LseConfig {
            frequency: Hertz(32_768),
            mode: LseMode::Oscillator(LseDrive::MediumHigh),
            #[cfg(any(stm32l5, stm32u3, stm32u5, stm32wba, stm32wl))]
            peripherals_clocked: false,
        };
        LsConfig { rtc: RtcClockSource::LSE, lse: Some(lse), ..LsConfig::off() }
    }
    /// The RTC runs from the internal oscillator.
    pub const fn default_lsi() -> LsConfig {
        LsConfig { rtc: RtcClockSource::LSI, lsi: true, ..LsConfig::off() }
    }
    /// Neither runs.
    pub const fn off() -> LsConfig {
        LsConfig {
            rtc: RtcClockSource::DISABLE,
            lsi: false,
            lse: None,
            #[cfg(any(rcc_f247, rcc_h))]
            enable_backup_sram: false,
        }
    }
}

impl Default for LsConfig {
    fn default() -> LsConfig {
        LsConfig::new()
    }
}

/// Each oscillator's frequency, if the config turns it on.
impl Config {
    pub(super) fn hsi_hz(&self) -> Option<u32> {
        #[cfg(rcc_h)]
        let hz = self.hsi.map(|divider| HSI_FREQ.0 / divider.0);
        #[cfg(any(stm32c0, stm32g0))]
        let hz = self.hsi.map(|_| HSI_FREQ.0);
        #[cfg(not(any(rcc_h, stm32c0, stm32g0)))]
        let hz = self.hsi.then_some(HSI_FREQ.0);
        hz
    }

    #[cfg(not(stm32wba))]
    pub(super) fn hse_hz(&self) -> Option<u32> {
        self.hse.map(|hse| within("HSE", hse.freq.0, limits::hse(self, hse.mode == HseMode::Oscillator)))
    }

    #[cfg(stm32wba)]
    pub(super) fn hse_hz(&self) -> Option<u32> {
        self.hse.map(|_| 32 * MHZ)
    }

    #[cfg(rcc_h)]
    pub(super) fn csi_hz(&self) -> Option<u32> {
        self.csi.then_some(4 * MHZ)
    }

    #[cfg(rcc_f0v4)]
    pub(super) fn hsi48_hz(&self) -> Option<u32> {
        self.hsi48.map(|_| HSI48_FREQ.0)
    }

    #[cfg(rcc_l)]
    pub(super) fn msi_hz(&self) -> Option<u32> {
        self.msi.map(MSIRange::hz)
    }

    #[cfg(stm32u3)]
    pub(super) fn msi_hz(&self) -> Option<u32> {
        self.msis.map(MSIRange::hz)
    }

    /// The ranges come in fours that divide one oscillator, so tuning MSIK may tune MSIS too.
    #[cfg(stm32u5)]
    pub(super) fn msi_hz(&self) -> Option<u32> {
        let tuned = match self.auto_calibration {
            MsiAutoCalibration::Disabled => return self.msis.map(MSIRange::hz),
            MsiAutoCalibration::MSIS | MsiAutoCalibration::MsisFast => self.msis,
            MsiAutoCalibration::MSIK | MsiAutoCalibration::MsikFast => self.msik,
        };
        let oscillator = needed("the MSI to be tuned", tuned.map(|range| range as u32 / 4));
        let lse = self.ls.lse.filter(|lse| lse.peripherals_clocked).map(|lse| lse.frequency.0);
        let lse = within("LSE", needed("LSE with `peripherals_clocked`", lse), (31_100, 34_400));
        self.msis.map(|range| {
            let multiplier = [1465, 122, 94, 12][oscillator as usize];
            if range as u32 / 4 == oscillator { lse * multiplier / (range as u32 % 4 + 1) } else { range.hz() }
        })
    }

    pub(super) fn lsi_hz(&self) -> Option<u32> {
        self.ls.lsi.then_some(LSI_FREQ.0)
    }

    pub(super) fn lse_hz(&self) -> Option<u32> {
        self.ls.lse.map(|lse| lse.frequency.0)
    }

    pub(super) fn rtc_hz(&self) -> Option<u32> {
        match self.ls.rtc {
            RtcClockSource::DISABLE => None,
            RtcClockSource::LSE => Some(needed("LSE", self.lse_hz())),
            RtcClockSource::LSI => Some(needed("LSI", self.lsi_hz())),
        }
    }
}
