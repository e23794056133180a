//! Clocks and STOP modes.

#[cfg(any_clocks)]
mod any;
#[cfg(not(any_clocks))]
mod tree;

#[cfg(any_clocks)]
pub use any::*;
#[cfg(not(any_clocks))]
pub use tree::*;

/// The choice of each peripheral's clock.
pub mod mux {
    /// Any field can be set to anything, and none is read: a UART runs from its bus's clock.
    #[derive(Clone, Copy, Default)]
    #[any_fields]
    pub struct ClockMux {}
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
    fn drop(&mut self) {
        self.count(-1)
    }
}

#[native]
fn add_stop_blockers(stop1: bool, change: i32);
