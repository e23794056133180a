//! What the macros expand to.

use crate::hint::Hint;
use crate::{Format, Formatter};
use core::console::OpenText;
use core::fmt::{self, Arguments};
use core::marker::PhantomData;

/// Fills one placeholder.
pub fn format<T: Format + ?Sized>(value: &T, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let outer = Hint::inherited(f.spec);
    T::format(value, Formatter { hint: Hint::written(f.spec).within(outer), outer, lifetime: PhantomData });
    Ok(())
}

/// Writes nested text, whose placeholders inherit the hint of `f`.
pub fn write(f: Formatter<'_>, message: Arguments<'_>) {
    let _ = message.write_with_flags(&mut OpenText, f.hint.to_inherit());
}

/// Writes text that no hint reaches.
pub fn write_core(message: Arguments<'_>) {
    let _ = fmt::write(&mut OpenText, message);
}

/// The value of a placeholder that names its type, such as `{=u8}`.
pub struct Typed<T>(T);

pub fn typed<T>(value: &T) -> &Typed<T> {
    unsafe { &*(value as *const T as *const Typed<T>) }
}

impl<T: Format> Format for Typed<T> {
    // In `{=u8:?}` an outer hint wins, which is how `{:x}` reaches the unsigned fields of a derived struct.
    fn format(&self, f: Formatter<'_>) {
        T::format(&self.0, if T::IS_UNSIGNED && f.hint.is_debug() { Formatter { hint: f.outer, ..f } } else { f })
    }
}

pub fn bitfield(value: u128, start: u32, end: u32) -> u128 {
    value << (128 - end) >> (128 - end + start)
}

/// The error of unwrapping a `None`.
pub struct NoneError;

impl Format for NoneError {
    fn format(&self, _f: Formatter<'_>) {
        core::intrinsics::text_write("Unwrap of a None option value")
    }
}

/// What `unwrap!` accepts.
pub trait IntoResult {
    type Ok;
    type Error;
    fn into_result(self) -> Result<Self::Ok, Self::Error>;
}

impl<T> IntoResult for Option<T> {
    type Ok = T;
    type Error = NoneError;
    fn into_result(self) -> Result<T, NoneError> {
        self.ok_or(NoneError)
    }
}

impl<T, E> IntoResult for Result<T, E> {
    type Ok = T;
    type Error = E;
    fn into_result(self) -> Self {
        self
    }
}

pub fn unwrap_failed<E: Format>(expression: &str, error: &E) -> ! {
    crate::panic!("unwrap failed: {}\nerror: `{:?}`", expression, error)
}

pub fn assert_eq_failed<L: Format + ?Sized, R: Format + ?Sized>(
    left: &L,
    right: &R,
    separator: &str,
    message: Arguments<'_>,
) -> ! {
    core::panic!(
        "assertion failed: `(left == right)`{}{}{}",
        separator,
        message,
        defmt_format_args!("\n left: `{:?}`\nright: `{:?}`", left, right)
    )
}

pub fn assert_ne_failed<L: Format + ?Sized, R: ?Sized>(
    left: &L,
    _right: &R,
    separator: &str,
    message: Arguments<'_>,
) -> ! {
    core::panic!(
        "assertion failed: `(left != right)`{}{}{}",
        separator,
        message,
        defmt_format_args!("\nleft/right: `{:?}`", left)
    )
}
