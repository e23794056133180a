use core::cmp::Ordering;
use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign};

use crate::TICK_HZ;
use crate::rounding::rounded;
use crate::units::{MICRO, MILLI, NANO, SECOND};

/// A length of time, in whole ticks.
#[derive(Clone, Copy)]
pub struct Duration {
    pub(crate) ticks: u64,
}

impl Duration {
    /// No time at all.
    pub const MIN: Duration = Duration::from_ticks(0);
    /// The longest duration.
    pub const MAX: Duration = Duration::from_ticks(u64::MAX);

    /// In ticks.
    pub const fn as_ticks(&self) -> u64 {
        self.ticks
    }
    /// In whole seconds, rounded down.
    pub const fn as_secs(&self) -> u64 {
        SECOND.count(self.ticks)
    }
    /// In whole milliseconds, rounded down.
    pub const fn as_millis(&self) -> u64 {
        MILLI.count(self.ticks)
    }
    /// In whole microseconds, rounded down.
    pub const fn as_micros(&self) -> u64 {
        MICRO.count(self.ticks)
    }
    /// In whole nanoseconds, rounded down.
    pub const fn as_nanos(&self) -> u64 {
        NANO.count(self.ticks)
    }

    /// So many ticks.
    pub const fn from_ticks(ticks: u64) -> Duration {
        rounded(ticks, ticks, TICK_HZ)
    }
    /// So many seconds.
    pub const fn from_secs(secs: u64) -> Duration {
        rounded(SECOND.floor(secs), secs, 1)
    }
    /// So many milliseconds, rounded up to a whole tick.
    pub const fn from_millis(millis: u64) -> Duration {
        rounded(MILLI.ceil(millis), millis, 1_000)
    }
    /// So many microseconds, rounded up to a whole tick.
    pub const fn from_micros(micros: u64) -> Duration {
        rounded(MICRO.ceil(micros), micros, 1_000_000)
    }
    /// So many nanoseconds, rounded up to a whole tick.
    pub const fn from_nanos(nanos: u64) -> Duration {
        rounded(NANO.ceil(nanos), nanos, 1_000_000_000)
    }
    /// So many seconds, rounded down to a whole tick.
    pub const fn from_secs_floor(secs: u64) -> Duration {
        rounded(SECOND.floor(secs), secs, 1)
    }
    /// So many milliseconds, rounded down to a whole tick.
    pub const fn from_millis_floor(millis: u64) -> Duration {
        rounded(MILLI.floor(millis), millis, 1_000)
    }
    /// So many microseconds, rounded down to a whole tick.
    pub const fn from_micros_floor(micros: u64) -> Duration {
        rounded(MICRO.floor(micros), micros, 1_000_000)
    }
    /// The period of a frequency, rounded to the nearest tick, and at least one.
    pub const fn from_hz(hz: u64) -> Duration {
        rounded(if hz >= TICK_HZ { 1 } else { (TICK_HZ + hz / 2) / hz }, 1, hz)
    }

    /// Like `from_secs`, but `None` on overflow.
    pub const fn try_from_secs(secs: u64) -> Option<Duration> {
        if SECOND.fits(secs) { Some(Self::from_secs(secs)) } else { None }
    }
    /// Like `from_millis`, but `None` on overflow.
    pub const fn try_from_millis(millis: u64) -> Option<Duration> {
        if MILLI.fits(millis) { Some(Self::from_millis(millis)) } else { None }
    }
    /// Like `from_micros`, but `None` on overflow.
    pub const fn try_from_micros(micros: u64) -> Option<Duration> {
        if MICRO.fits(micros) { Some(Self::from_micros(micros)) } else { None }
    }
    /// Like `from_nanos`, but `None` on overflow.
    pub const fn try_from_nanos(nanos: u64) -> Option<Duration> {
        if NANO.fits(nanos) { Some(Self::from_nanos(nanos)) } else { None }
    }
    /// Like `from_secs_floor`, but `None` on overflow.
    pub const fn try_from_secs_floor(secs: u64) -> Option<Duration> {
        if SECOND.fits(secs) { Some(Self::from_secs_floor(secs)) } else { None }
    }
    /// Like `from_millis_floor`, but `None` on overflow.
    pub const fn try_from_millis_floor(millis: u64) -> Option<Duration> {
        if MILLI.fits(millis) { Some(Self::from_millis_floor(millis)) } else { None }
    }
    /// Like `from_micros_floor`, but `None` on overflow.
    pub const fn try_from_micros_floor(micros: u64) -> Option<Duration> {
        if MICRO.fits(micros) { Some(Self::from_micros_floor(micros)) } else { None }
    }

    /// The sum, or `None` on overflow.
    pub fn checked_add(self, rhs: Duration) -> Option<Duration> {
        self.ticks.checked_add(rhs.ticks).map(Self::from_ticks)
    }
    /// The difference, or `None` if it would be negative.
    pub fn checked_sub(self, rhs: Duration) -> Option<Duration> {
        self.ticks.checked_sub(rhs.ticks).map(Self::from_ticks)
    }
    /// The product, or `None` on overflow.
    pub fn checked_mul(self, rhs: u32) -> Option<Duration> {
        self.ticks.checked_mul(rhs as u64).map(Self::from_ticks)
    }
    /// The quotient, or `None` if `rhs` is zero.
    pub fn checked_div(self, rhs: u32) -> Option<Duration> {
        self.ticks.checked_div(rhs as u64).map(Self::from_ticks)
    }
}

impl Add for Duration {
    type Output = Duration;
    fn add(self, rhs: Duration) -> Duration {
        self.checked_add(rhs).expect("overflow when adding durations")
    }
}
impl Sub for Duration {
    type Output = Duration;
    fn sub(self, rhs: Duration) -> Duration {
        self.checked_sub(rhs).expect("overflow when subtracting durations")
    }
}
impl Mul<u32> for Duration {
    type Output = Duration;
    fn mul(self, rhs: u32) -> Duration {
        self.checked_mul(rhs).expect("overflow when multiplying duration by scalar")
    }
}
impl Mul<Duration> for u32 {
    type Output = Duration;
    fn mul(self, rhs: Duration) -> Duration {
        rhs * self
    }
}
impl Div<u32> for Duration {
    type Output = Duration;
    fn div(self, rhs: u32) -> Duration {
        self.checked_div(rhs).expect("divide by zero error when dividing duration by scalar")
    }
}

impl AddAssign for Duration {
    fn add_assign(&mut self, rhs: Duration) {
        *self = *self + rhs
    }
}
impl SubAssign for Duration {
    fn sub_assign(&mut self, rhs: Duration) {
        *self = *self - rhs
    }
}
impl MulAssign<u32> for Duration {
    fn mul_assign(&mut self, rhs: u32) {
        *self = *self * rhs
    }
}
impl DivAssign<u32> for Duration {
    fn div_assign(&mut self, rhs: u32) {
        *self = *self / rhs
    }
}

impl Sum for Duration {
    fn sum<I: Iterator<Item = Duration>>(durations: I) -> Duration {
        Duration::from_ticks(durations.fold(0u64, |ticks, duration| ticks + duration.ticks))
    }
}

impl Default for Duration {
    fn default() -> Duration {
        Duration::MIN
    }
}
impl PartialEq for Duration {
    fn eq(&self, other: &Duration) -> bool {
        self.ticks == other.ticks
    }
}
impl Eq for Duration {}
impl PartialOrd for Duration {
    fn partial_cmp(&self, other: &Duration) -> Option<Ordering> {
        self.ticks.partial_cmp(&other.ticks)
    }
}
impl Ord for Duration {
    fn cmp(&self, other: &Duration) -> Ordering {
        self.ticks.cmp(&other.ticks)
    }
}

impl fmt::Debug for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Duration").field("ticks", &self.ticks).finish()
    }
}
impl defmt::Format for Duration {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(f, "Duration {{ ticks: {} }}", self.ticks)
    }
}
impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ticks", self.ticks)
    }
}

impl TryFrom<core::time::Duration> for Duration {
    type Error = core::num::TryFromIntError;
    fn try_from(duration: core::time::Duration) -> Result<Duration, Self::Error> {
        u64::try_from(duration.as_micros()).map(Duration::from_micros)
    }
}
impl From<Duration> for core::time::Duration {
    fn from(duration: Duration) -> Self {
        core::time::Duration::from_micros(duration.as_micros())
    }
}
