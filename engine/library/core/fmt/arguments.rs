//! What `format_args!` expands to.

use super::{Debug, Display, Formatter, Result, Spec, Write};
use crate::intrinsics::transmute;

/// One placeholder: a value whose type is erased, and the function that knows the type.
#[doc(hidden)]
pub struct Argument<'a> {
    value: &'a (),
    format: fn(&(), &mut Formatter<'_>) -> Result,
    spec: Spec,
}

impl<'a> Argument<'a> {
    #[extends_temporaries]
    pub const fn new<T>(value: &'a T, format: fn(&T, &mut Formatter<'_>) -> Result) -> Self {
        Argument { value: transmute(value), format: transmute(format), spec: Spec::PLAIN }
    }

    #[extends_temporaries]
    pub const fn with(self, fill: char, flags: u32, width: Option<usize>, precision: Option<usize>) -> Self {
        Argument { value: self.value, format: self.format, spec: Spec { fill, flags, width, precision } }
    }
}

/// A format string with its arguments, not yet formatted.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    /// The text before each argument.
    pieces: &'a [&'static str],
    arguments: &'a [Argument<'a>],
    /// The text after the last argument.
    end: &'static str,
}

impl !Send for Arguments<'_> {}
impl !Sync for Arguments<'_> {}

impl<'a> Arguments<'a> {
    #[doc(hidden)]
    #[extends_temporaries]
    pub const fn new(arguments: &'a [Argument<'a>], pieces: &'a [&'static str]) -> Self {
        Arguments { pieces, arguments, end: pieces[arguments.len()] }
    }

    #[doc(hidden)]
    pub const fn from_str(text: &'static str) -> Self {
        Arguments { pieces: &[], arguments: &[], end: text }
    }

    /// The text, if it has no placeholders.
    pub const fn as_str(&self) -> Option<&'static str> {
        if self.arguments.is_empty() { Some(self.end) } else { None }
    }

    /// Writes the text, with `extra_flags` added to the flags of every placeholder.
    #[doc(hidden)]
    pub fn write_with_flags(&self, out: &mut dyn Write, extra_flags: u32) -> Result {
        let mut f = Formatter { out, spec: Spec::PLAIN };
        let mut index = 0;
        while index < self.arguments.len() {
            let piece = self.pieces[index];
            if !piece.is_empty() {
                f.out.write_str(piece)?
            }
            let argument = &self.arguments[index];
            f.spec = argument.spec;
            f.spec.flags |= extra_flags;
            (argument.format)(argument.value, &mut f)?;
            index += 1;
        }
        if self.end.is_empty() { Ok(()) } else { f.out.write_str(self.end) }
    }
}

/// Formats `arguments` into `out`.
pub fn write(out: &mut dyn Write, arguments: Arguments<'_>) -> Result {
    arguments.write_with_flags(out, 0)
}

impl Display for Arguments<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_fmt(*self)
    }
}
impl Debug for Arguments<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_fmt(*self)
    }
}
