//! Display hints: what follows the colon in `{:#04x}`.

use crate::export::write_core;
use core::fmt::{Binary, Display, LowerHex, Octal, Spec, UpperHex};

// The kinds, as `defmt_format_args!` numbers them from bit 8 of a placeholder's flags.
const LOWER_HEX: u32 = 1;
const UPPER_HEX: u32 = 2;
const BINARY: u32 = 3;
const OCTAL: u32 = 4;
const ASCII: u32 = 5;
const DEBUG: u32 = 6;
const MICROSECONDS: u32 = 7;
const MILLISECONDS: u32 = 8;
const TIME_MICROSECONDS: u32 = 9;
const TIME_MILLISECONDS: u32 = 10;
const TIME_SECONDS: u32 = 11;

/// The kind in bits 0 to 3, `#` in bit 4 and the width above: small enough to ride in the top half of a placeholder's flags.
#[derive(Clone, Copy)]
pub struct Hint(u32);

impl Hint {
    /// The hint that the placeholder itself has.
    pub fn written(spec: Spec) -> Hint {
        let alternate = (spec.flags & Spec::ALTERNATE != 0) as u32;
        Hint((spec.flags >> 8) & 15 | alternate << 4 | (spec.width.unwrap_or(0) as u32) << 5)
    }
    pub fn inherited(spec: Spec) -> Hint {
        Hint(spec.flags >> 16)
    }
    pub fn to_inherit(self) -> u32 {
        self.0 << 16
    }
    pub fn within(self, outer: Hint) -> Hint {
        if self.0 == 0 || outer.is_ascii() { outer } else { self }
    }
    pub fn is_ascii(self) -> bool {
        self.kind() == ASCII
    }
    pub fn is_debug(self) -> bool {
        self.kind() == DEBUG
    }
    fn kind(self) -> u32 {
        self.0 & 15
    }

    pub fn write_integer<T: Display + LowerHex + UpperHex + Binary + Octal>(self, value: T) {
        let (value, width) = (InBase(value, self.kind()), (self.0 >> 5) as usize);
        if self.0 & 16 != 0 {
            write_core(format_args!("{:#01$}", value, width))
        } else {
            write_core(format_args!("{:01$}", value, width))
        }
    }

    /// Whether a signed number is printed as 128 bits, as the decoder does in these bases.
    pub fn widens(self) -> bool {
        self.kind() == BINARY || self.kind() == OCTAL
    }
    pub fn is_time(self) -> bool {
        self.kind() >= MICROSECONDS
    }

    pub fn write_time(self, count: u64) {
        let (per_second, digits): (u64, usize) = match self.kind() {
            MICROSECONDS | TIME_MICROSECONDS => (1_000_000, 6),
            MILLISECONDS | TIME_MILLISECONDS => (1_000, 3),
            _ => (1, 0),
        };
        let seconds = count / per_second;
        if self.kind() < TIME_MICROSECONDS {
            write_core(format_args!("{}", seconds));
        } else {
            if seconds >= 86_400 {
                write_core(format_args!("{}:", seconds / 86_400))
            }
            write_core(format_args!("{:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60));
        }
        if self.kind() != TIME_SECONDS {
            write_core(format_args!(".{:01$}", count % per_second, digits))
        }
    }
}

/// An integer, and the kind of hint that says in which base to write it.
struct InBase<T>(T, u32);

impl<T: Display + LowerHex + UpperHex + Binary + Octal> Display for InBase<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.1 {
            LOWER_HEX => LowerHex::fmt(&self.0, f),
            UPPER_HEX => UpperHex::fmt(&self.0, f),
            BINARY => Binary::fmt(&self.0, f),
            OCTAL => Octal::fmt(&self.0, f),
            _ => Display::fmt(&self.0, f),
        }
    }
}
