//! The ranges outside which embassy-stm32's `init` panics, in hertz.

use super::Config;

pub type Range = (u32, u32);

pub const MHZ: u32 = 1_000_000;
pub const ANY: Range = (0, u32::MAX);

pub const IS_H72X_OR_H73X: bool = cfg!(any(stm32h723, stm32h725, stm32h730, stm32h733, stm32h735));

const fn mhz(least: u32, most: u32) -> Range {
    (least * MHZ, most * MHZ)
}

#[cfg(not(stm32wba))]
pub fn hse(config: &Config, is_crystal: bool) -> Range {
    let (crystal, bypass) = match () {
        _ if cfg!(any(stm32f0, stm32f3)) => (mhz(4, 32), mhz(1, 32)),
        _ if cfg!(rcc_f1cl) => (mhz(3, 25), mhz(1, 50)),
        _ if cfg!(stm32f1) => (mhz(4, 16), mhz(1, 25)),
        _ if cfg!(stm32f2) => (mhz(4, 26), mhz(1, 26)),
        _ if cfg!(rcc_f247) => (mhz(4, 26), mhz(1, 50)),
        _ if cfg!(any(stm32c0, stm32g0, stm32g4)) => (mhz(4, 48), mhz(0, 48)),
        #[cfg(stm32u3)]
        _ => return mhz(0, [50, 48][config.voltage_range as usize]),
        #[cfg(stm32u5)]
        _ => return mhz(0, [50, 50, 50, 25][config.voltage_range as usize]),
        #[cfg(not(any(stm32u3, stm32u5)))]
        _ => return ANY,
    };
    if is_crystal { crystal } else { bypass }
}

pub const PLL_INPUT: Range = match () {
    _ if cfg!(stm32f1) => mhz(1, 25),
    _ if cfg!(rcc_f013) => mhz(1, 24),
    _ if cfg!(stm32f2) => (950_000, 2_100_000),
    _ if cfg!(rcc_f247) => (MHZ, 2_100_000),
    _ if cfg!(any(stm32g0, stm32g4)) => (2_660_000, 16 * MHZ),
    _ if cfg!(rcc_h) => mhz(0, 16),
    _ if cfg!(any(stm32u5, stm32wba)) => mhz(4, 16),
    _ => ANY,
};

pub fn vco(config: &Config, input: u32) -> Range {
    #[cfg(stm32u5)]
    assert!(config.voltage_range != super::VoltageScale::RANGE4, "PLL is unavailable in voltage range 4");
    #[cfg(stm32wba)]
    assert!(config.voltage_scale != super::VoltageScale::RANGE2, "PLL is unavailable in voltage range 2");
    match () {
        _ if cfg!(stm32f0) => mhz(16, 48),
        _ if cfg!(rcc_f013) => mhz(16, 72),
        _ if cfg!(stm32f2) => mhz(192, 432),
        _ if cfg!(rcc_f247) => mhz(100, 432),
        _ if cfg!(any(stm32g0, stm32g4)) => mhz(96, 344),
        // An input of 2 MHz or more may also use the wide VCO, whose range overlaps this one.
        _ if cfg!(rcc_h) && input < 2 * MHZ => mhz(150, 420),
        _ if cfg!(any(stm32h5, rcc_h7ab)) => mhz(128, 560),
        _ if IS_H72X_OR_H73X => mhz(150, 836),
        _ if cfg!(stm32h7) => mhz(150, 960),
        _ if cfg!(stm32h7rs) => mhz(150, 1672),
        #[cfg(stm32u5)]
        _ if config.voltage_range == super::VoltageScale::RANGE3 => mhz(128, 330),
        _ if cfg!(any(stm32u5, stm32wba)) => mhz(128, 544),
        _ => ANY,
    }
}

/// For P, Q and R.
pub fn pll_outputs(config: &Config) -> [Range; 3] {
    match () {
        _ if cfg!(stm32g0) => [(3_090_000, 122 * MHZ), mhz(12, 128), mhz(12, 64)],
        _ if cfg!(stm32g4) => [(2_064_500, 170 * MHZ), mhz(8, 170), mhz(8, 170)],
        _ if cfg!(stm32wba) => [mhz(0, 100); 3],
        #[cfg(stm32u5)]
        _ => [mhz(0, [208, 110, 55, 0][config.voltage_range as usize]); 3],
        #[cfg(not(stm32u5))]
        _ => [ANY; 3],
    }
}

pub struct Buses {
    /// On an H7, this holds after `d1c_pre`.
    pub sys: Range,
    pub ahb: Range,
    pub apb1: Range,
    /// And any further ones.
    pub apb2: Range,
}

/// The fastest clock, and what the AHB and the two APBs may have of it.
const fn shares(most_mhz: u32, ahb: u32, apb1: u32, apb2: u32) -> Buses {
    let most = most_mhz * MHZ;
    Buses { sys: (0, most), ahb: (0, most / ahb), apb1: (0, most / apb1), apb2: (0, most / apb2) }
}

#[cfg(rcc_h)]
pub fn buses(config: &Config) -> Buses {
    let scale = config.voltage_scale as usize;
    match () {
        _ if cfg!(stm32h5) => Buses { sys: ANY, ..shares([250, 200, 150, 100][scale], 1, 1, 1) },
        _ if cfg!(stm32h7rs) => shares([600, 400][scale], 2, 4, 4),
        _ if cfg!(rcc_h7ab) => shares([280, 225, 160, 88][scale], 1, 2, 2),
        _ if IS_H72X_OR_H73X => shares([550, 400, 300, 170][scale], 2, 4, 4),
        _ => shares([480, 400, 300, 200][scale], 2, 4, 4),
    }
}

#[cfg(any(stm32u3, stm32u5))]
pub fn buses(config: &Config) -> Buses {
    let most = if cfg!(stm32u3) { [96, 48, 0, 0] } else { [160, 110, 55, 25] };
    Buses { sys: ANY, ..shares(most[config.voltage_range as usize], 1, 1, 1) }
}

#[cfg(not(any(rcc_h, stm32u3, stm32u5)))]
pub fn buses(config: &Config) -> Buses {
    const F7_LEAST: u32 = 12_500_000;
    match () {
        #[cfg(any(stm32g0, stm32g4))]
        _ if config.low_power_run => shares(2, 1, 1, 1),
        _ if cfg!(any(stm32c0, stm32f0)) => shares(48, 1, 1, 1),
        _ if cfg!(rcc_f013) => shares(72, 1, 2, 1),
        _ if cfg!(stm32f2) => shares(120, 1, 4, 2),
        _ if cfg!(stm32f401) => shares(84, 1, 2, 1),
        _ if cfg!(any(stm32f410, stm32f411, stm32f412, stm32f413, stm32f423)) => shares(100, 1, 2, 1),
        _ if cfg!(any(stm32f405, stm32f407, stm32f415, stm32f417)) => shares(168, 1, 4, 2),
        _ if cfg!(stm32f4) => shares(180, 1, 4, 2),
        _ if cfg!(stm32f7) => {
            let whole = (F7_LEAST, 216 * MHZ);
            Buses { sys: whole, ahb: whole, apb1: (F7_LEAST, 54 * MHZ), apb2: (F7_LEAST, 108 * MHZ) }
        }
        _ if cfg!(stm32g0) => shares(64, 1, 1, 1),
        _ if cfg!(stm32g4) => shares(170, 1, 1, 1),
        _ if cfg!(rcc_l4plus) => shares(120, 1, 1, 1),
        _ if cfg!(stm32l4) => shares(80, 1, 1, 1),
        _ if cfg!(stm32wba) => shares(100, 1, 1, 1),
        // The HAL checks nothing on the rest, and the playground runs no faster than this.
        _ => shares(1000, 1, 1, 1),
    }
}
