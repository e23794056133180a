//! Explicit duplication.

/// A type whose values can be duplicated by a call.
pub trait Clone: Sized {
    /// Makes a duplicate.
    fn clone(&self) -> Self;
    /// Overwrites this value with a duplicate of `source`.
    fn clone_from(&mut self, source: &Self) {
        *self = source.clone()
    }
}
