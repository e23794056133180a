//! Optional values.

use crate::intrinsics::panic_str;
use crate::iter::{FusedIterator, Product, Sum};
use crate::mem;
use crate::ops::{Deref, DerefMut};
use crate::pin::Pin;

/// Either `Some` value or `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Option<T> {
    None,
    Some(T),
}

impl<T> Option<T> {
    /// Whether there is a value.
    pub const fn is_some(&self) -> bool {
        match self {
            Some(_) => true,
            None => false,
        }
    }
    /// Whether there is no value.
    pub const fn is_none(&self) -> bool {
        match self {
            Some(_) => false,
            None => true,
        }
    }
    /// Whether there is a value and it passes `f`.
    pub fn is_some_and(self, f: impl FnOnce(T) -> bool) -> bool {
        match self {
            Some(value) => f(value),
            None => false,
        }
    }
    /// Whether there is no value, or it passes `f`.
    pub fn is_none_or(self, f: impl FnOnce(T) -> bool) -> bool {
        match self {
            Some(value) => f(value),
            None => true,
        }
    }
    /// Borrows the value.
    pub const fn as_ref(&self) -> Option<&T> {
        match self {
            Some(value) => Some(value),
            None => None,
        }
    }
    /// Borrows the value mutably.
    pub const fn as_mut(&mut self) -> Option<&mut T> {
        match self {
            Some(value) => Some(value),
            None => None,
        }
    }
    /// Borrows the pinned value mutably.
    pub const fn as_pin_mut(self: Pin<&mut Self>) -> Option<Pin<&mut T>> {
        match self.__pointer {
            Some(pointer) => Some(Pin { __pointer: pointer }),
            None => None,
        }
    }
    /// Borrows what the value points to.
    pub fn as_deref(&self) -> Option<&T::Target>
    where
        T: Deref,
    {
        match self {
            Some(value) => Some(T::deref(value)),
            None => None,
        }
    }
    /// Borrows what the value points to, mutably.
    pub fn as_deref_mut(&mut self) -> Option<&mut T::Target>
    where
        T: DerefMut,
    {
        match self {
            Some(value) => Some(T::deref_mut(value)),
            None => None,
        }
    }
    /// The value; panics with `message` if there is none.
    pub const fn expect(self, message: &str) -> T {
        match self {
            Some(value) => value,
            None => panic_str(message),
        }
    }
    /// The value; panics if there is none.
    pub const fn unwrap(self) -> T {
        match self {
            Some(value) => value,
            None => panic_str("called `Option::unwrap()` on a `None` value"),
        }
    }
    /// The value, or `default`.
    pub fn unwrap_or(self, default: T) -> T {
        match self {
            Some(value) => value,
            None => default,
        }
    }
    /// The value, or what `f` returns.
    pub fn unwrap_or_else<F: FnOnce() -> T>(self, f: F) -> T {
        match self {
            Some(value) => value,
            None => f(),
        }
    }
    /// The value, or its type's default.
    pub fn unwrap_or_default(self) -> T
    where
        T: Default,
    {
        match self {
            Some(value) => value,
            None => T::default(),
        }
    }
    /// The value, which the caller promises is there.
    pub const unsafe fn unwrap_unchecked(self) -> T {
        match self {
            Some(value) => value,
            None => crate::hint::unreachable_unchecked(),
        }
    }
    /// Passes the value through `f`.
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Option<U> {
        match self {
            Some(value) => Some(f(value)),
            None => None,
        }
    }
    /// Shows the value to `f`, and keeps it.
    pub fn inspect<F: FnOnce(&T)>(self, f: F) -> Self {
        if let Some(value) = &self {
            f(value)
        }
        self
    }
    /// The value passed through `f`, or `default`.
    pub fn map_or<U, F: FnOnce(T) -> U>(self, default: U, f: F) -> U {
        match self {
            Some(value) => f(value),
            None => default,
        }
    }
    /// The value passed through `f`, or what `default` returns.
    pub fn map_or_else<U, D: FnOnce() -> U, F: FnOnce(T) -> U>(self, default: D, f: F) -> U {
        match self {
            Some(value) => f(value),
            None => default(),
        }
    }
    /// `Ok` with the value, or `Err(error)`.
    pub fn ok_or<E>(self, error: E) -> Result<T, E> {
        match self {
            Some(value) => Ok(value),
            None => Err(error),
        }
    }
    /// `Ok` with the value, or `Err` with what `f` returns.
    pub fn ok_or_else<E, F: FnOnce() -> E>(self, f: F) -> Result<T, E> {
        match self {
            Some(value) => Ok(value),
            None => Err(f()),
        }
    }
    /// `other` if there is a value.
    pub fn and<U>(self, other: Option<U>) -> Option<U> {
        match self {
            Some(_) => other,
            None => None,
        }
    }
    /// Passes the value to `f`, which may also give `None`.
    pub fn and_then<U, F: FnOnce(T) -> Option<U>>(self, f: F) -> Option<U> {
        match self {
            Some(value) => f(value),
            None => None,
        }
    }
    /// Keeps the value only if it passes `predicate`.
    pub fn filter<P: FnOnce(&T) -> bool>(self, predicate: P) -> Self {
        let value = self?;
        if predicate(&value) { Some(value) } else { None }
    }
    /// This if it has a value, or else `other`.
    pub fn or(self, other: Self) -> Self {
        if self.is_some() { self } else { other }
    }
    /// This if it has a value, or else what `f` returns.
    pub fn or_else<F: FnOnce() -> Self>(self, f: F) -> Self {
        if self.is_some() { self } else { f() }
    }
    /// The one of the two that has a value, if just one has.
    pub fn xor(self, other: Self) -> Self {
        match (self, other) {
            (Some(value), None) | (None, Some(value)) => Some(value),
            _ => None,
        }
    }
    /// Both values as a pair.
    pub fn zip<U>(self, other: Option<U>) -> Option<(T, U)> {
        Some((self?, other?))
    }
    /// Stores `value` and borrows it.
    pub fn insert(&mut self, value: T) -> &mut T {
        *self = Some(value);
        self.as_mut().unwrap()
    }
    /// Borrows the value, first storing `value` if there is none.
    pub fn get_or_insert(&mut self, value: T) -> &mut T {
        self.get_or_insert_with(|| value)
    }
    /// Borrows the value, first storing what `f` returns if there is none.
    pub fn get_or_insert_with<F: FnOnce() -> T>(&mut self, f: F) -> &mut T {
        if self.is_none() {
            *self = Some(f())
        }
        self.as_mut().unwrap()
    }
    /// Takes the value out and leaves `None`.
    pub const fn take(&mut self) -> Self {
        mem::replace(self, None)
    }
    /// Takes the value out if it passes `predicate`.
    pub fn take_if<P: FnOnce(&mut T) -> bool>(&mut self, predicate: P) -> Self {
        if predicate(self.as_mut()?) { self.take() } else { None }
    }
    /// Stores `value` and returns what was there.
    pub const fn replace(&mut self, value: T) -> Self {
        mem::replace(self, Some(value))
    }
    /// Iterates over the value, if any.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter(IntoIter(self.as_ref()))
    }
    /// Iterates mutably over the value, if any.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut(IntoIter(self.as_mut()))
    }
    /// Borrows the pinned value.
    pub const fn as_pin_ref(self: Pin<&Self>) -> Option<Pin<&T>> {
        Some(Pin { __pointer: self.__pointer.as_ref()? })
    }
    /// The value as a slice of one, or else an empty slice.
    pub const fn as_slice(&self) -> &[T] {
        match self {
            Some(value) => crate::slice::from_ref(value),
            None => &[],
        }
    }
    /// The value as a mutable slice of one, or else an empty slice.
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        match self {
            Some(value) => crate::slice::from_mut(value),
            None => &mut [],
        }
    }
    /// Borrows the value, first storing its type's default if there is none.
    pub fn get_or_insert_default(&mut self) -> &mut T
    where
        T: Default,
    {
        self.get_or_insert_with(T::default)
    }
}

impl<T> Option<&T> {
    /// Copies the borrowed value.
    pub const fn copied(self) -> Option<T>
    where
        T: Copy,
    {
        match self {
            Some(value) => Some(*value),
            None => None,
        }
    }
    /// Clones the borrowed value.
    pub fn cloned(self) -> Option<T>
    where
        T: Clone,
    {
        match self {
            Some(value) => Some(T::clone(value)),
            None => None,
        }
    }
}

impl<T> Option<&mut T> {
    /// Copies the borrowed value.
    pub const fn copied(self) -> Option<T>
    where
        T: Copy,
    {
        match self {
            Some(value) => Some(*value),
            None => None,
        }
    }
    /// Clones the borrowed value.
    pub fn cloned(self) -> Option<T>
    where
        T: Clone,
    {
        match self {
            Some(value) => Some(T::clone(value)),
            None => None,
        }
    }
}

impl<A, B> Option<(A, B)> {
    /// Turns an optional pair into a pair of options.
    pub fn unzip(self) -> (Option<A>, Option<B>) {
        match self {
            Some((a, b)) => (Some(a), Some(b)),
            None => (None, None),
        }
    }
}

impl<T> Option<Option<T>> {
    /// Removes one level of `Option`.
    pub const fn flatten(self) -> Option<T> {
        self?
    }
}

impl<T, E> Option<Result<T, E>> {
    /// Turns an optional result into a result of an option.
    pub const fn transpose(self) -> Result<Option<T>, E> {
        match self {
            Some(result) => result.map(Some),
            None => Ok(None),
        }
    }
}

impl<T> Default for Option<T> {
    fn default() -> Self {
        None
    }
}
impl<T> From<T> for Option<T> {
    fn from(value: T) -> Self {
        Some(value)
    }
}

impl<'a, T> From<&'a Option<T>> for Option<&'a T> {
    fn from(option: &'a Option<T>) -> Self {
        option.as_ref()
    }
}
impl<'a, T> From<&'a mut Option<T>> for Option<&'a mut T> {
    fn from(option: &'a mut Option<T>) -> Self {
        option.as_mut()
    }
}

/// An iterator over at most one value.
#[derive(Clone)]
pub struct IntoIter<T>(Option<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.0.take()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        crate::iter::exactly(self.0.is_some() as usize)
    }
}
impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.take()
    }
}
impl<T> ExactSizeIterator for IntoIter<T> {}
impl<T> FusedIterator for IntoIter<T> {}

/// The iterator of `iter`.
pub struct Iter<'a, T>(IntoIter<&'a T>);

/// The iterator of `iter_mut`.
pub struct IterMut<'a, T>(IntoIter<&'a mut T>);

__wrapped_iterator!(['a, T] Iter<'a, T> => &'a T; DoubleEnded ExactSize Fused Clone);
__wrapped_iterator!(['a, T] IterMut<'a, T> => &'a mut T; DoubleEnded ExactSize Fused);

impl<T> IntoIterator for Option<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn __lengths() -> (usize, Option<usize>) {
        (0, Some(1))
    }
    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self)
    }
}
impl<'a, T> IntoIterator for &'a Option<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;
    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}
impl<'a, T> IntoIterator for &'a mut Option<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;
    fn into_iter(self) -> IterMut<'a, T> {
        self.iter_mut()
    }
}

impl<A, V: FromIterator<A>> FromIterator<Option<A>> for Option<V> {
    fn from_iter<I: IntoIterator<Item = Option<A>>>(items: I) -> Self {
        items.into_iter().map(|item| item.ok_or(())).collect::<Result<V, ()>>().ok()
    }
}

impl<A, S: Sum<A>> Sum<Option<A>> for Option<S> {
    fn sum<I: Iterator<Item = Option<A>>>(items: I) -> Self {
        items.map(|item| item.ok_or(())).sum::<Result<S, ()>>().ok()
    }
}

impl<A, P: Product<A>> Product<Option<A>> for Option<P> {
    fn product<I: Iterator<Item = Option<A>>>(items: I) -> Self {
        items.map(|item| item.ok_or(())).product::<Result<P, ()>>().ok()
    }
}
