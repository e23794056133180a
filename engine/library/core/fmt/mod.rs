//! Turning values into text.

mod arguments;
#[on_demand]
mod buffer;
#[adds_methods(Formatter)]
mod builders;
#[adds_impls(LowerExp, UpperExp; int)]
mod exponent;
mod formatter;
#[adds_impls(Display, Debug, LowerHex, UpperHex, Binary, Octal, LowerExp, UpperExp; int, float)]
mod number;
mod values;

pub use self::arguments::{Argument, Arguments, write};
pub(crate) use self::buffer::Buffer;
pub use self::builders::{DebugList, DebugMap, DebugSet, DebugStruct, DebugTuple};
pub use self::formatter::{Alignment, Formatter, Spec};
pub(crate) use self::number::write_address;
pub use self::values::Escaping;
pub(crate) use self::values::is_printable;

/// What a formatting function returns.
pub type Result = crate::result::Result<(), Error>;

/// Says that the writer could not take the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Error;

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad("an error occurred when formatting an argument")
    }
}

/// Something that `write!` can send text to.
pub trait Write {
    /// Takes a piece of text.
    fn write_str(&mut self, text: &str) -> Result;
    /// Takes one character.
    fn write_char(&mut self, c: char) -> Result {
        self.write_str(c.encode_utf8(&mut [0u8; 4]))
    }
    /// Takes what `format_args!` gathered.
    fn write_fmt(&mut self, arguments: Arguments<'_>) -> Result {
        write(&mut Forward(self), arguments)
    }
}

/// A sized writer in front of one that may not be.
struct Forward<'a, W: ?Sized>(&'a mut W);

impl<W: Write + ?Sized> Write for Forward<'_, W> {
    fn write_str(&mut self, text: &str) -> Result {
        W::write_str(self.0, text)
    }
    fn write_char(&mut self, c: char) -> Result {
        W::write_char(self.0, c)
    }
    fn write_fmt(&mut self, arguments: Arguments<'_>) -> Result {
        write(self, arguments)
    }
}

impl<W: Write + ?Sized> Write for &mut W {
    fn write_str(&mut self, text: &str) -> Result {
        W::write_str(&mut **self, text)
    }
    fn write_char(&mut self, c: char) -> Result {
        W::write_char(&mut **self, c)
    }
    fn write_fmt(&mut self, arguments: Arguments<'_>) -> Result {
        W::write_fmt(&mut **self, arguments)
    }
}

macro_rules! format_traits {
    ($($(#[$help:meta])* $Trait:ident)*) => {$(
        $(#[$help])*
        pub trait $Trait {
            /// Writes this value to `f`.
            fn fmt(&self, f: &mut Formatter<'_>) -> Result;
        }
        impl<T: $Trait + ?Sized> $Trait for &T {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                $Trait::fmt(&**self, f)
            }
        }
        impl<T: $Trait + ?Sized> $Trait for &mut T {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                $Trait::fmt(&**self, f)
            }
        }
    )*};
}

format_traits! {
    /// Text for people: `{}`.
    Display
    /// Text for programmers: `{:?}`.
    Debug
    /// Hexadecimal in small letters: `{:x}`.
    LowerHex
    /// Hexadecimal in capitals: `{:X}`.
    UpperHex
    /// Binary: `{:b}`.
    Binary
    /// Octal: `{:o}`.
    Octal
    /// Scientific notation: `{:e}`.
    LowerExp
    /// Scientific notation with a capital: `{:E}`.
    UpperExp
}

/// An address: `{:p}`.
pub trait Pointer {
    /// Writes this value to `f`.
    fn fmt(&self, f: &mut Formatter<'_>) -> Result;
}

impl<T: ?Sized> Pointer for &T {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write_address(*self as *const T as *const (), f)
    }
}
impl<T: ?Sized> Pointer for &mut T {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write_address(&**self as *const T as *const (), f)
    }
}

/// Makes a value that `{}` and `{:?}` show by calling `f`.
pub const fn from_fn<F: Fn(&mut Formatter<'_>) -> Result>(f: F) -> FromFn<F> {
    FromFn(f)
}

/// What `from_fn` makes.
pub struct FromFn<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> Result> Display for FromFn<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        (self.0)(f)
    }
}
impl<F: Fn(&mut Formatter<'_>) -> Result> Debug for FromFn<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        (self.0)(f)
    }
}
