//! Spans of time in nanoseconds. Embassy's timers take `embassy_time::Duration`, which counts ticks.

use crate::fmt::{self, Alignment, Formatter};
use crate::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// A span of time.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Duration {
    nanos: u128,
}

impl Duration {
    /// No time.
    pub const ZERO: Duration = Duration { nanos: 0 };
    /// The longest span.
    pub const MAX: Duration = Duration::new(u64::MAX, 999_999_999);

    /// So many seconds and nanoseconds.
    pub const fn new(secs: u64, nanos: u32) -> Duration {
        Duration { nanos: secs as u128 * NANOS_PER_SECOND + nanos as u128 }
    }
    /// So many seconds.
    pub const fn from_secs(secs: u64) -> Duration {
        Duration::new(secs, 0)
    }
    /// So many milliseconds.
    pub const fn from_millis(millis: u64) -> Duration {
        Duration { nanos: millis as u128 * 1_000_000 }
    }
    /// So many microseconds.
    pub const fn from_micros(micros: u64) -> Duration {
        Duration { nanos: micros as u128 * 1_000 }
    }
    /// So many nanoseconds.
    pub const fn from_nanos(nanos: u64) -> Duration {
        Duration { nanos: nanos as u128 }
    }
    /// Whether this is no time.
    pub const fn is_zero(&self) -> bool {
        self.nanos == 0
    }
    /// The whole seconds.
    pub const fn as_secs(&self) -> u64 {
        (self.nanos / NANOS_PER_SECOND) as u64
    }
    /// The whole milliseconds.
    pub const fn as_millis(&self) -> u128 {
        self.nanos / 1_000_000
    }
    /// The whole microseconds.
    pub const fn as_micros(&self) -> u128 {
        self.nanos / 1_000
    }
    /// The nanoseconds.
    pub const fn as_nanos(&self) -> u128 {
        self.nanos
    }
    /// The seconds, with their fraction.
    pub const fn as_secs_f32(&self) -> f32 {
        self.as_secs() as f32 + self.subsec_nanos() as f32 / 1e9
    }
    /// The seconds, with their fraction.
    pub const fn as_secs_f64(&self) -> f64 {
        self.as_secs() as f64 + self.subsec_nanos() as f64 / 1e9
    }
    /// The milliseconds beyond the whole seconds.
    pub const fn subsec_millis(&self) -> u32 {
        self.subsec_nanos() / 1_000_000
    }
    /// The microseconds beyond the whole seconds.
    pub const fn subsec_micros(&self) -> u32 {
        self.subsec_nanos() / 1_000
    }
    /// The nanoseconds beyond the whole seconds.
    pub const fn subsec_nanos(&self) -> u32 {
        (self.nanos % NANOS_PER_SECOND) as u32
    }
    /// The sum, or `None` on overflow.
    pub const fn checked_add(self, rhs: Duration) -> Option<Duration> {
        Duration::within_range(self.nanos + rhs.nanos)
    }
    /// The difference, or `None` if it would be negative.
    pub const fn checked_sub(self, rhs: Duration) -> Option<Duration> {
        Duration::within_range(self.nanos.checked_sub(rhs.nanos)?)
    }
    /// The product, or `None` on overflow.
    pub const fn checked_mul(self, rhs: u32) -> Option<Duration> {
        Duration::within_range(self.nanos * rhs as u128)
    }
    /// The difference, or zero if it would be negative.
    pub const fn saturating_sub(self, rhs: Duration) -> Duration {
        Duration { nanos: self.nanos.saturating_sub(rhs.nanos) }
    }

    const fn within_range(nanos: u128) -> Option<Duration> {
        if nanos <= Duration::MAX.nanos { Some(Duration { nanos }) } else { None }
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
impl Div<u32> for Duration {
    type Output = Duration;
    fn div(self, rhs: u32) -> Duration {
        Duration {
            nanos: self.nanos.checked_div(rhs as u128).expect("divide by zero error when dividing duration by scalar"),
        }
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

impl fmt::Debug for Duration {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (mut digits, unit): (u32, &str) = match self.nanos {
            0..1_000 => (0, "ns"),
            1_000..1_000_000 => (3, "µs"),
            1_000_000..1_000_000_000 => (6, "ms"),
            _ => (9, "s"),
        };
        // `scaled` is the number to show, times ten to the power of `digits`.
        let mut scaled = self.nanos;
        match f.precision() {
            Some(precision) => {
                let (numerator, denominator) = (scaled * 10u128.pow(precision as u32), 10u128.pow(digits));
                scaled = numerator / denominator;
                let twice_remainder = numerator % denominator * 2;
                if twice_remainder > denominator || (twice_remainder == denominator && scaled % 2 == 1) {
                    scaled += 1
                }
                digits = precision as u32;
            }
            None => {
                while digits > 0 && scaled % 10 == 0 {
                    scaled /= 10;
                    digits -= 1;
                }
            }
        }
        let (whole, fraction) = (scaled / 10u128.pow(digits), scaled % 10u128.pow(digits));
        let length = f.sign_plus() as u32 + whole.max(1).ilog10() + 1 + (digits > 0) as u32 + digits;
        let after = f.pad_before(length as usize + unit.chars().count(), Alignment::Left)?;
        write!(f, "{}{}", if f.sign_plus() { "+" } else { "" }, whole)?;
        if digits > 0 {
            write!(f, ".{:01$}", fraction, digits as usize)?
        }
        f.write_str(unit)?;
        f.repeat(f.fill(), after)
    }
}
