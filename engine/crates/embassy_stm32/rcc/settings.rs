//! The names that the families' clock settings use.

use super::Factor;

macro_rules! factors {
    ($($name:ident)*) => {$(
        /// A divider or multiplier in the clock tree.
        pub type $name = Factor;
    )*};
}

factors! {
    AHBPrescaler AHB5Prescaler APBPrescaler HSIPrescaler HsePrescaler HsiSysDiv
    PllDiv PllMul PllPDiv PllPreDiv PllQDiv PllRDiv
}

macro_rules! choices {
    ($($(#[$help:meta])* $name:ident { $($variant:ident)* })*) => {$(
        $(#[$help])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }
    )*};
}

choices! {
    /// What is connected to the pins of the fast external clock.
    HseMode { Oscillator Bypass BypassDigital }
    /// What a PLL is fed by.
    PllSource { HSI HSE MSI MSIS CSI }
    /// What the CPU is clocked by.
    Sysclk { HSI HSE MSI MSIS CSI LSI LSE HSISYS PLL1_P PLL1_R }
    /// What the RTC is clocked by.
    RtcClockSource { DISABLE LSE LSI HSE }
    /// What the first audio interface is clocked by.
    Sai1sel { HSI PLL1_P PLL1_Q SYS }
    /// The core's voltage.
    VoltageScale { Scale0 Scale1 Scale2 Scale3 RANGE1 RANGE2 RANGE3 RANGE4 LOW HIGH }
    /// How the core is supplied.
    SupplyConfig { Default LDO DirectSMPS }
    /// The frequency of the multi-speed oscillator.
    MSIRange { RANGE100K RANGE200K RANGE400K RANGE800K RANGE1M RANGE2M RANGE4M RANGE8M RANGE16M RANGE24M RANGE32M RANGE48M }
}

macro_rules! groups {
    ($($(#[$help:meta])* $name:ident)*) => {$(
        $(#[$help])*
        #[derive(Clone, Copy, Default)]
        #[any_fields]
        pub struct $name {}
    )*};
}

groups! {
    /// The fast external clock.
    Hse
    /// The fast internal clock.
    Hsi
    /// The 48 MHz internal clock.
    Hsi48Config
    /// A PLL.
    Pll
    /// The slow clocks, and the RTC's.
    LsConfig
}

impl LsConfig {
    /// Clocks the RTC from the slow internal clock.
    pub const fn default_lsi() -> LsConfig { LsConfig {} }
    /// Clocks the RTC from a crystal.
    pub const fn default_lse() -> LsConfig { LsConfig {} }
    /// Turns the slow clocks off.
    pub const fn off() -> LsConfig { LsConfig {} }
}
