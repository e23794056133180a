//! Spans of time in nanoseconds. Embassy's timers take `embassy_time::Duration`, which counts ticks.

use crate::fmt::{self, Alignment, Formatter};
use crate::hash::{Hash, Hasher};
use crate::iter::Sum;
use crate::num::rounded_quotient;
use crate::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign};

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// A span of time.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[rustc_layout_scalar_valid_range_end(18446744073709551615999999999)]
pub struct Duration {
    nanos: u128,
}

impl Duration {
    /// No time.
    pub const ZERO: Duration = Duration { nanos: 0 };
    /// The longest span.
    pub const MAX: Duration = Duration { nanos: (NANOS_PER_SECOND << 64) - 1 };

    /// So many seconds and nanoseconds.
    pub const fn new(secs: u64, nanos: u32) -> Duration {
        if nanos >= 1_000_000_000 && secs.checked_add(nanos as u64 / 1_000_000_000).is_none() {
            panic!("overflow in Duration::new")
        }
        Duration { nanos: secs as u128 * NANOS_PER_SECOND + nanos as u128 }
    }
    /// So many seconds.
    pub const fn from_secs(secs: u64) -> Duration {
        Duration { nanos: secs as u128 * NANOS_PER_SECOND }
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

    /// So many nanoseconds; panics if that is too long.
    pub const fn from_nanos_u128(nanos: u128) -> Duration {
        Duration::within_range(nanos).expect("overflow in Duration::from_nanos_u128")
    }
    /// So many minutes.
    pub const fn from_mins(minutes: u64) -> Duration {
        Duration::from_secs(minutes.checked_mul(60).expect("overflow in Duration::from_mins"))
    }
    /// So many hours.
    pub const fn from_hours(hours: u64) -> Duration {
        Duration::from_secs(hours.checked_mul(3600).expect("overflow in Duration::from_hours"))
    }
    /// The distance to `other`.
    pub const fn abs_diff(self, other: Duration) -> Duration {
        Duration { nanos: self.nanos.abs_diff(other.nanos) }
    }
    /// The sum, held at `MAX`.
    pub const fn saturating_add(self, rhs: Duration) -> Duration {
        self.checked_add(rhs).unwrap_or(Duration::MAX)
    }
    /// The product, held at `MAX`.
    pub const fn saturating_mul(self, rhs: u32) -> Duration {
        self.checked_mul(rhs).unwrap_or(Duration::MAX)
    }
    /// The quotient, or `None` for division by zero.
    pub const fn checked_div(self, rhs: u32) -> Option<Duration> {
        Some(Duration { nanos: self.nanos.checked_div(rhs as u128)? })
    }
    /// So many seconds; panics if that is negative, too long or not a number.
    pub fn from_secs_f32(secs: f32) -> Duration {
        Duration::try_from_secs_f32(secs).unwrap_or_else(|error| panic!("{}", error))
    }
    /// The product with a float.
    pub fn mul_f32(self, rhs: f32) -> Duration {
        Duration::from_secs_f32(rhs * self.as_secs_f32())
    }
    /// The quotient by a float.
    pub fn div_f32(self, rhs: f32) -> Duration {
        Duration::from_secs_f32(self.as_secs_f32() / rhs)
    }
    /// How many times `rhs` fits in this span.
    pub const fn div_duration_f32(self, rhs: Duration) -> f32 {
        let nanos = |span: Duration| span.as_secs() as f32 * 1e9 + span.subsec_nanos() as f32;
        nanos(self) / nanos(rhs)
    }
    /// So many seconds; panics if that is negative, too long or not a number.
    pub fn from_secs_f64(secs: f64) -> Duration {
        Duration::try_from_secs_f64(secs).unwrap_or_else(|error| panic!("{}", error))
    }
    /// The product with a float.
    pub fn mul_f64(self, rhs: f64) -> Duration {
        Duration::from_secs_f64(rhs * self.as_secs_f64())
    }
    /// The quotient by a float.
    pub fn div_f64(self, rhs: f64) -> Duration {
        Duration::from_secs_f64(self.as_secs_f64() / rhs)
    }
    /// How many times `rhs` fits in this span.
    pub const fn div_duration_f64(self, rhs: Duration) -> f64 {
        let nanos = |span: Duration| span.as_secs() as f64 * 1e9 + span.subsec_nanos() as f64;
        nanos(self) / nanos(rhs)
    }
    /// So many seconds, unless that is negative, too long or not a number.
    pub fn try_from_secs_f32(secs: f32) -> Result<Duration, TryFromFloatSecsError> {
        Duration::try_from_secs_f64(secs as f64)
    }
    /// So many seconds, unless that is negative, too long or not a number.
    pub fn try_from_secs_f64(secs: f64) -> Result<Duration, TryFromFloatSecsError> {
        if !(secs >= 0.0 && secs < u64::MAX as f64) {
            let kind = if secs < 0.0 { FloatErrorKind::Negative } else { FloatErrorKind::OverflowOrNan };
            return Err(TryFromFloatSecsError { kind });
        }
        // The float is its mantissa times 2 to the power of `exponent`.
        let bits = secs.abs().to_bits();
        let exponent = (bits >> 52) as i32 - 1075;
        let scaled = (bits & ((1 << 52) - 1) | 1 << 52) as u128 * NANOS_PER_SECOND;
        let nanos = match exponent {
            0.. => scaled << exponent,
            ..-100 => 0,
            _ => rounded_quotient(scaled, 1 << -exponent),
        };
        Ok(Duration { nanos })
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

impl Mul<Duration> for u32 {
    type Output = Duration;
    fn mul(self, rhs: Duration) -> Duration {
        rhs * self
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
    fn sum<I: Iterator<Item = Duration>>(spans: I) -> Duration {
        spans.fold(Duration::ZERO, |total, span| total.checked_add(span).expect("overflow in iter::sum over durations"))
    }
}
impl<'a> Sum<&'a Duration> for Duration {
    fn sum<I: Iterator<Item = &'a Duration>>(spans: I) -> Duration {
        spans.copied().sum()
    }
}
impl Hash for Duration {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.as_secs(), self.subsec_nanos()).hash(state)
    }
}

/// Says that a float is no span of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TryFromFloatSecsError {
    kind: FloatErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum FloatErrorKind {
    Negative,
    OverflowOrNan,
}

impl fmt::Display for TryFromFloatSecsError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self.kind {
            FloatErrorKind::Negative => "cannot convert float seconds to Duration: value is negative",
            FloatErrorKind::OverflowOrNan => "cannot convert float seconds to Duration: value is either too big or NaN",
        })
    }
}
impl crate::error::Error for TryFromFloatSecsError {}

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
                scaled = rounded_quotient(scaled * 10u128.pow(precision as u32), 10u128.pow(digits));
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
