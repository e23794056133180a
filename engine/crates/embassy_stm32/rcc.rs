//! Clocks and STOP modes. Clock settings of every family are accepted, and change nothing: the CPU's clock is a setting.

/// The clock tree, or a part of it. Any field can be set to anything.
#[derive(Clone, Copy, Default)]
#[any_fields]
pub struct Config {}

macro_rules! parts {
    ($($name:ident)*) => {$(
        /// A part of the clock tree.
        pub type $name = Config;
    )*};
}

parts! {
    ADCPrescaler AHBPrescaler AHB5Prescaler APBPrescaler HSIPrescaler Hse HseMode HsePrescaler Hsi Hsi48Config HsiSysDiv
    LsConfig LseConfig LseDrive LseMode MSIRange Pll PllDiv PllMul PllPDiv PllPreDiv PllQDiv PllRDiv PllSource
    RtcClockSource SupplyConfig Sysclk TimerPrescaler VoltageScale
}

/// The choice of each peripheral's clock.
pub mod mux {}

/// The clock that a UART divides to make its baud rate. `None` where the clock tree is not simulated.
pub(crate) fn uart_clock(_uart: u8) -> Option<crate::time::Hertz> { Some(crate::time::Hertz(16_000_000)) }

/// A STOP mode. `Stop2` is the deeper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum StopMode {
    Stop1,
    Stop2,
    Standby,
}

/// Keeps the low-power executor out of a STOP mode, and all deeper ones, until it is dropped.
pub struct WakeGuard {
    stop_mode: StopMode,
}

impl WakeGuard {
    /// Forbids the mode.
    pub fn new(stop_mode: StopMode) -> WakeGuard {
        let guard = WakeGuard { stop_mode };
        guard.count(1);
        guard
    }

    fn count(&self, change: i32) {
        if self.stop_mode != StopMode::Standby {
            critical_section::with(|_| add_stop_blockers(self.stop_mode == StopMode::Stop1, change))
        }
    }
}

impl Drop for WakeGuard {
    fn drop(&mut self) { self.count(-1) }
}

#[native] fn add_stop_blockers(stop1: bool, change: i32);
