//! Clocks and STOP modes. Clock settings of every family are accepted, and change nothing: the CPU's clock is a setting.

mod factors;
mod settings;

pub use settings::*;

/// The clock tree.
#[derive(Clone, Copy, Default)]
#[any_fields]
pub struct Config {}

/// A divider or multiplier in the clock tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor(u16);

impl TryFrom<u16> for Factor {
    type Error = core::convert::Infallible;
    fn try_from(factor: u16) -> Result<Factor, Self::Error> { Ok(Factor(factor)) }
}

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
