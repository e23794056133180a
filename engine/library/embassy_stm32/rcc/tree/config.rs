use super::*;
use crate::rcc::mux::ClockMux;

/// Writes a struct from each field's `cfg`, type and default.
macro_rules! config {
    ($($(#[doc = $help:literal])* [$($parts:meta),*] $field:ident: $type:ty = $default:expr,)*) => {
        /// The clock tree. Its fields differ between the families.
        #[derive(Clone, Copy)]
        pub struct Config {
            $($(#[doc = $help])* #[cfg(any($($parts),*))] pub $field: $type,)*
        }

        impl Config {
            /// The clocks that the chip starts with.
            pub const fn new() -> Config {
                Config { $(#[cfg(any($($parts),*))] $field: $default,)* }
            }
        }
    };
}

config! {
    /// Whether the internal oscillator runs.
    [rcc_f013, rcc_f247, stm32g4, stm32wba] hsi: bool = true,
    /// Whether the internal oscillator runs.
    [rcc_l, stm32u3, stm32u5] hsi: bool = false,
    /// The internal oscillator.
    [stm32c0] hsi: Option<Hsi> = Some(Hsi { sys_div: HsiSysDiv::DIV4, ker_div: HsiKerDiv::DIV3 }),
    /// The internal oscillator.
    [stm32g0] hsi: Option<Hsi> = Some(Hsi { sys_div: HsiSysDiv::DIV1 }),
    /// The internal oscillator, and its divider.
    [rcc_h] hsi: Option<HSIPrescaler> = Some(HSIPrescaler::DIV1),
    /// The external oscillator.
    [all()] hse: Option<Hse> = None,
    /// The 48 MHz oscillator.
    [crs, rcc_h, stm32g4, stm32u3, stm32u5] hsi48: Option<Hsi48Config> = Some(Hsi48Config::new()),
    /// Whether the 4 MHz oscillator runs.
    [rcc_h] csi: bool = false,
    /// The multi-speed oscillator.
    [rcc_l] msi: Option<MSIRange> = Some(USUAL_MSI),
    /// The multi-speed oscillator of the system.
    [stm32u3, stm32u5] msis: Option<MSIRange> = Some(USUAL_MSI),
    /// The multi-speed oscillator of the peripherals.
    [stm32u3, stm32u5] msik: Option<MSIRange> = Some(USUAL_MSI),
    /// Which of the two is tuned by the LSE.
    [stm32u5] auto_calibration: MsiAutoCalibration = MsiAutoCalibration::Disabled,
    /// The low-speed oscillators.
    [all()] ls: LsConfig = LsConfig::new(),

    /// The input of every PLL.
    [rcc_f247] pll_src: PllSource = PllSource::HSI,
    /// The main PLL.
    [rcc_f013, rcc_f247, rcc_l, stm32g0, stm32g4] pll: Option<Pll> = None,
    /// The main PLL.
    [rcc_h, stm32u5, stm32wba] pll1: Option<Pll> = None,
    /// A PLL for peripherals.
    [rcc_h, stm32u5] pll2: Option<Pll> = None,
    /// A PLL for peripherals.
    [all(rcc_h, not(rcc_h50)), stm32u5] pll3: Option<Pll> = None,
    /// A PLL that can feed the main one.
    [rcc_f1cl] pll2: Option<Pll2Or3> = None,
    /// A PLL for peripherals.
    [rcc_f1cl] pll3: Option<Pll2Or3> = None,
    /// Divides the input of both.
    [rcc_f1cl] prediv2: PllPreDiv = PllPreDiv::DIV1,
    /// A PLL for audio.
    [all(rcc_f247, not(rcc_f410))] plli2s: Option<Pll> = None,
    /// A PLL for audio and displays.
    [rcc_f4, stm32f7] pllsai: Option<Pll> = None,
    /// A PLL for audio.
    [stm32l4, stm32l5, stm32wb] pllsai1: Option<Pll> = None,
    /// A PLL for audio.
    [stm32l4, stm32l5] pllsai2: Option<Pll> = None,

    /// The source of the system clock.
    [all()] sys: Sysclk = USUAL_SYSCLK,
    /// Divides the system clock for the CPU.
    [stm32h7, stm32h7rs] d1c_pre: AHBPrescaler = AHBPrescaler::DIV1,
    /// Divides the system clock for the main bus. On all but an H7, the CPU runs at that rate too.
    [all()] ahb_pre: AHBPrescaler = AHBPrescaler::DIV1,
    /// Divides the system clock for the second core.
    [rcc_wl5, stm32wb] core2_ahb_pre: AHBPrescaler = AHBPrescaler::DIV1,
    /// Divides the system clock for the memory.
    [stm32wl, stm32wb] shared_ahb_pre: AHBPrescaler = AHBPrescaler::DIV1,
    /// Divides the system clock for the radio's bus.
    [stm32wba] ahb5_pre: AHB5Prescaler = AHB5Prescaler::DIV1,
    /// Divides the main bus's clock for APB1.
    [all()] apb1_pre: APBPrescaler = APBPrescaler::DIV1,
    /// Divides the main bus's clock for APB2.
    [not(any(stm32c0, stm32f0, stm32g0, stm32u0))] apb2_pre: APBPrescaler = APBPrescaler::DIV1,
    /// Divides the main bus's clock for APB3.
    [stm32h5, stm32h7, stm32u3, stm32u5] apb3_pre: APBPrescaler = APBPrescaler::DIV1,
    /// Divides the main bus's clock for APB4.
    [stm32h7, stm32h7rs] apb4_pre: APBPrescaler = APBPrescaler::DIV1,
    /// Divides the main bus's clock for APB5.
    [stm32h7rs] apb5_pre: APBPrescaler = APBPrescaler::DIV1,
    /// Divides the main bus's clock for APB7.
    [stm32wba] apb7_pre: APBPrescaler = APBPrescaler::DIV1,
    /// How much faster than their bus the timers may run.
    [rcc_h] timer_prescaler: TimerPrescaler = TimerPrescaler::DefaultX2,
    /// Divides APB2's clock for the ADC.
    [stm32f1] adc_pre: ADCPrescaler = ADCPrescaler::DIV6,
    /// The clock of the first two ADCs.
    [all(stm32f3, not(rcc_f37))] adc: AdcClockSource = AdcClockSource::Hclk(AdcHclkPrescaler::Div1),
    /// The clock of the other two.
    [adc34] adc34: AdcClockSource = AdcClockSource::Hclk(AdcHclkPrescaler::Div1),
    /// The peripherals' clocks.
    [all()] mux: ClockMux = ClockMux {},

    /// The supply's voltage.
    [stm32f2] voltage: VoltageScale = USUAL_VOLTAGE,
    /// The core's voltage, which limits its clock.
    [rcc_h, stm32l0, stm32l1, stm32wba] voltage_scale: VoltageScale = USUAL_VOLTAGE,
    /// The core's voltage, which limits its clock.
    [stm32g0, stm32u3, stm32u5] voltage_range: VoltageScale = USUAL_VOLTAGE,
    /// Which regulator supplies the core.
    [all(stm32h7, not(rcc_h7rm0433)), stm32h7rs] supply_config: SupplyConfig = SupplyConfig::LDO,
    /// Whether the core runs from the low-power regulator, at 2 MHz at most.
    [stm32g0, stm32g4] low_power_run: bool = false,
    /// Whether the core's voltage is raised for the highest clocks.
    [stm32g4] boost: bool = false,
}

impl Default for Config {
    fn default() -> Config {
        Config::new()
    }
}

/// The clocks that the radio needs: 64 MHz from the 32 MHz crystal.
#[cfg(stm32wb)]
pub const WPAN_DEFAULT: Config = Config {
    hse: Some(Hse { freq: crate::time::mhz(32), mode: HseMode::Oscillator, prescaler: HsePrescaler::DIV1 }),
    msi: None,
    ls: LsConfig::default_lse(),
    pll: Some(Pll {
        source: PllSource::HSE,
        prediv: PllPreDiv::DIV2,
        mul: PllMul::MUL12,
        divp: Some(PllPDiv::DIV3),
        divq: Some(PllQDiv::DIV4),
        divr: Some(PllRDiv::DIV3),
    }),
    sys: Sysclk::PLL1_R,
    core2_ahb_pre: AHBPrescaler::DIV2,
    ..Config::new()
};
