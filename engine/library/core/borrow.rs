//! Looking up an owned value by a borrowed one, as a map does with its keys.

/// A view as a `&T` that compares just as the value does.
pub trait Borrow<T: ?Sized> {
    /// Views this value as a `&T`.
    fn borrow(&self) -> &T;
}

impl<T: ?Sized> Borrow<T> for T {
    fn borrow(&self) -> &T {
        self
    }
}
impl<T: ?Sized> Borrow<T> for &T {
    fn borrow(&self) -> &T {
        *self
    }
}
