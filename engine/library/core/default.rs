//! Default values.

/// A type with a default value.
pub trait Default: Sized {
    /// The default value: zero, `false`, `None` or empty.
    fn default() -> Self;
}
