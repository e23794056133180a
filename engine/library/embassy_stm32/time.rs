//! Frequencies.

use core::fmt;
use core::ops::{Div, Mul};

/// A frequency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hertz(pub u32);

impl Hertz {
    /// So many hertz.
    pub const fn hz(hertz: u32) -> Hertz {
        Hertz(hertz)
    }
    /// So many kilohertz.
    pub const fn khz(kilohertz: u32) -> Hertz {
        Hertz(kilohertz * 1_000)
    }
    /// So many megahertz.
    pub const fn mhz(megahertz: u32) -> Hertz {
        Hertz(megahertz * 1_000_000)
    }
}

impl Mul<u32> for Hertz {
    type Output = Hertz;
    fn mul(self, factor: u32) -> Hertz {
        Hertz(self.0 * factor)
    }
}
impl Div<u32> for Hertz {
    type Output = Hertz;
    fn div(self, divisor: u32) -> Hertz {
        Hertz(self.0 / divisor)
    }
}
impl Div<Hertz> for Hertz {
    type Output = u32;
    fn div(self, other: Hertz) -> u32 {
        self.0 / other.0
    }
}
impl fmt::Display for Hertz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Hz", self.0)
    }
}
impl defmt::Format for Hertz {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(f, "{=u32} Hz", self.0)
    }
}

/// A frequency, or none for a clock that is off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, defmt::Format)]
pub struct MaybeHertz(pub(crate) u32);

impl MaybeHertz {
    /// The frequency, if the clock runs.
    pub fn to_hertz(self) -> Option<Hertz> {
        if self.0 == 0 { None } else { Some(Hertz(self.0)) }
    }
}

impl From<MaybeHertz> for Option<Hertz> {
    fn from(value: MaybeHertz) -> Option<Hertz> {
        value.to_hertz()
    }
}

/// So many hertz.
pub const fn hz(hertz: u32) -> Hertz {
    Hertz::hz(hertz)
}
/// So many kilohertz.
pub const fn khz(kilohertz: u32) -> Hertz {
    Hertz::khz(kilohertz)
}
/// So many megahertz.
pub const fn mhz(megahertz: u32) -> Hertz {
    Hertz::mhz(megahertz)
}
