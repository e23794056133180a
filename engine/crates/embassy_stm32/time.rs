//! Frequencies.

/// A frequency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hertz(pub u32);

impl Hertz {
    /// So many hertz.
    pub const fn hz(hertz: u32) -> Hertz { Hertz(hertz) }
    /// So many kilohertz.
    pub const fn khz(kilohertz: u32) -> Hertz { Hertz(kilohertz * 1_000) }
    /// So many megahertz.
    pub const fn mhz(megahertz: u32) -> Hertz { Hertz(megahertz * 1_000_000) }
}

/// So many hertz.
pub const fn hz(hertz: u32) -> Hertz { Hertz::hz(hertz) }
/// So many kilohertz.
pub const fn khz(kilohertz: u32) -> Hertz { Hertz::khz(kilohertz) }
/// So many megahertz.
pub const fn mhz(megahertz: u32) -> Hertz { Hertz::mhz(megahertz) }
