//! Logging, with the text that defmt's decoder would print on the host.

#[macro_use]
mod macros;

#[doc(hidden)]
pub mod export;
mod hint;
mod impls;

use core::fmt;

/// A type that the logging macros can print. Usually derived.
pub trait Format {
    #[doc(hidden)]
    const IS_UNSIGNED: bool = false;
    /// Writes this value, with `defmt::write!`.
    fn format(&self, f: Formatter<'_>);
}

/// Where a `Format` implementation writes.
#[derive(Clone, Copy)]
pub struct Formatter<'a> {
    /// The hint of the placeholder that is being filled, or else `outer`.
    hint: hint::Hint,
    /// The hint of the placeholder around that one.
    outer: hint::Hint,
    lifetime: core::marker::PhantomData<&'a ()>,
}

/// Logs a value through its `Debug` implementation.
pub struct Debug2Format<'a, T: fmt::Debug + ?Sized>(pub &'a T);

impl<T: fmt::Debug + ?Sized> Format for Debug2Format<'_, T> {
    fn format(&self, f: Formatter<'_>) {
        write_as_str(f, format_args!("{:?}", self.0))
    }
}

/// Logs a value through its `Display` implementation.
pub struct Display2Format<'a, T: fmt::Display + ?Sized>(pub &'a T);

impl<T: fmt::Display + ?Sized> Format for Display2Format<'_, T> {
    fn format(&self, f: Formatter<'_>) {
        write_as_str(f, format_args!("{}", self.0))
    }
}

/// The host takes such a text for a `str`, which `{:?}` puts in quotes.
fn write_as_str(f: Formatter<'_>, text: fmt::Arguments<'_>) {
    if !f.hint.is_debug() {
        return export::write_core(text);
    }
    core::intrinsics::text_write("\"");
    let _ = fmt::write(&mut fmt::Escaping(&mut core::console::OpenText), text);
    core::intrinsics::text_write("\"");
}

/// Waits until the host has read the log, which here it always has.
pub fn flush() {}
