//! `Display` and `Debug` for the primitive types that are not numbers.

use super::{Debug, Display, Formatter, Result, Write};
use crate::marker::PhantomData;

impl Display for str {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(self)
    }
}
impl Debug for str {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str("\"")?;
        Escaping(f).write_str(self)?;
        f.write_str("\"")
    }
}
impl Display for char {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(self.encode_utf8(&mut [0u8; 4]))
    }
}
impl Debug for char {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str("'")?;
        if needs_escape(*self, '\'') {
            write_escape(*self, f)?
        } else {
            f.write_char(*self)?
        }
        f.write_str("'")
    }
}
impl Display for bool {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(if *self { "true" } else { "false" })
    }
}
impl Debug for bool {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        Display::fmt(self, f)
    }
}
impl Debug for () {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad("()")
    }
}
impl Debug for ! {
    fn fmt(&self, _f: &mut Formatter<'_>) -> Result {
        *self
    }
}
impl Display for ! {
    fn fmt(&self, _f: &mut Formatter<'_>) -> Result {
        *self
    }
}
impl<T: Debug> Debug for [T] {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
impl<T: Debug, const N: usize> Debug for [T; N] {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        Debug::fmt(self.as_slice(), f)
    }
}
impl<T: ?Sized> Debug for PhantomData<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "PhantomData<{}>", crate::intrinsics::type_name::<T>())
    }
}

/// Writes text as it would stand between double quotes.
#[doc(hidden)]
pub struct Escaping<'a, W>(pub &'a mut W);

impl<W: Write> Write for Escaping<'_, W> {
    fn write_str(&mut self, text: &str) -> Result {
        let mut start = 0;
        for (index, c) in text.char_indices() {
            if needs_escape(c, '"') {
                self.0.write_str(text.between(start, index))?;
                write_escape(c, self.0)?;
                start = index + c.len_utf8();
            }
        }
        self.0.write_str(text.between(start, text.len()))
    }
}

#[native]
pub(crate) fn is_printable(c: char) -> bool;

fn needs_escape(c: char, quote: char) -> bool {
    c == quote || c == '\\' || !is_printable(c)
}

fn write_escape(c: char, f: &mut impl Write) -> Result {
    match c {
        '\0' => f.write_str("\\0"),
        '\t' => f.write_str("\\t"),
        '\n' => f.write_str("\\n"),
        '\r' => f.write_str("\\r"),
        '\\' => f.write_str("\\\\"),
        '\'' => f.write_str("\\'"),
        '"' => f.write_str("\\\""),
        _ => write!(f, "\\u{{{:x}}}", c as u32),
    }
}
