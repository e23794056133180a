//! Lengths of time, and the clock.

pub use core::time::Duration;

use core::ops::{Add, AddAssign, Sub};
use embassy_time_driver::TICK_HZ;

/// A moment, on the same clock as embassy's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    /// The present moment.
    pub fn now() -> Instant {
        Instant(Duration::from_nanos((embassy_time_driver::now() as u128 * 1_000_000_000 / TICK_HZ as u128) as u64))
    }
    /// The time since this moment.
    pub fn elapsed(&self) -> Duration {
        Instant::now() - *self
    }
    /// The time from `earlier` to this moment, or zero.
    pub fn duration_since(&self, earlier: Instant) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Instant {
    type Output = Instant;
    fn add(self, duration: Duration) -> Instant {
        Instant(self.0 + duration)
    }
}
impl AddAssign<Duration> for Instant {
    fn add_assign(&mut self, duration: Duration) {
        *self = *self + duration
    }
}
impl Sub for Instant {
    type Output = Duration;
    fn sub(self, earlier: Instant) -> Duration {
        self.duration_since(earlier)
    }
}
