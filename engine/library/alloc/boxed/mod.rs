//! A value on the heap, with one owner.

#[adds_impls(From, Error)]
#[adds_methods(Box, Error)]
mod dynamic;

use crate::heap;
use crate::vec::{self, Vec};
use core::mem::{self, MaybeUninit};
use core::ops::{Deref, DerefMut};
use core::pin::Pin;
use core::ptr::NonNull;
use core::slice;
use core::task::{Context, Poll};

/// Owns a value on the heap.
#[smart_pointer]
pub struct Box<T: ?Sized>(NonNull<T>);

unsafe impl<T: Send + ?Sized> Send for Box<T> {}
unsafe impl<T: Sync + ?Sized> Sync for Box<T> {}

impl<T> Box<T> {
    /// Moves a value to the heap.
    pub fn new(value: T) -> Self {
        Box(heap::store(value))
    }
}

impl<T: ?Sized> Box<T> {
    /// Keeps the value for ever.
    pub fn leak<'a>(boxed: Self) -> &'a mut T {
        unsafe { &mut *Box::into_raw(boxed) }
    }
    /// Gives up the value, as a pointer.
    pub fn into_raw(boxed: Self) -> *mut T {
        let room = boxed.0.as_ptr();
        mem::forget(boxed);
        room
    }
    /// Takes back what `into_raw` gave.
    pub unsafe fn from_raw(room: *mut T) -> Self {
        Box(NonNull::new_unchecked(room))
    }
    /// Pins the value where it is.
    pub fn into_pin(boxed: Self) -> Pin<Self> {
        unsafe { Pin::new_unchecked(boxed) }
    }
}

heap::like_its_target!(Box);

unsafe impl<#[may_dangle] T: ?Sized> Drop for Box<T> {
    // The compiler has dropped the value by then, unless it was moved out.
    fn drop(&mut self) {
        heap::release(self.0.as_ptr())
    }
}
impl<T: ?Sized> Deref for Box<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &**self
    }
}
impl<T: ?Sized> DerefMut for Box<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut **self
    }
}
impl<T: ?Sized> AsMut<T> for Box<T> {
    fn as_mut(&mut self) -> &mut T {
        &mut **self
    }
}
impl<T: Clone> Clone for Box<T> {
    fn clone(&self) -> Self {
        Box::new(T::clone(&**self))
    }
    fn clone_from(&mut self, source: &Self) {
        T::clone_from(self, source)
    }
}
impl<I: Iterator + ?Sized> Iterator for Box<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        I::next(&mut **self)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        I::size_hint(&**self)
    }
}
impl<F: Future + Unpin + ?Sized> Future for Box<F> {
    type Output = F::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<F::Output> {
        F::poll(Pin::new(&mut **self.get_mut()), cx)
    }
}
impl<Args, F: FnOnce<Args> + ?Sized> FnOnce<Args> for Box<F> {
    type Output = F::Output;
    fn call_once(self, args: Args) -> F::Output {
        F::call_once(*self, args)
    }
}
impl<Args, F: FnMut<Args> + ?Sized> FnMut<Args> for Box<F> {
    fn call_mut(&mut self, args: Args) -> F::Output {
        F::call_mut(&mut **self, args)
    }
}
impl<Args, F: Fn<Args> + ?Sized> Fn<Args> for Box<F> {
    fn call(&self, args: Args) -> F::Output {
        F::call(&**self, args)
    }
}

impl<T> Box<MaybeUninit<T>> {
    /// Writes the value.
    pub fn write(mut boxed: Self, value: T) -> Box<T> {
        (*boxed).write(value);
        unsafe { boxed.assume_init() }
    }
}

impl<T: ?Sized> core::borrow::BorrowMut<T> for Box<T> {
    fn borrow_mut(&mut self) -> &mut T {
        &mut **self
    }
}
impl<T: ?Sized> From<Box<T>> for Pin<Box<T>> {
    fn from(boxed: Box<T>) -> Self {
        Box::into_pin(boxed)
    }
}
impl<T> From<Vec<T>> for Box<[T]> {
    fn from(list: Vec<T>) -> Self {
        list.into_boxed_slice()
    }
}
impl<T, const N: usize> TryFrom<Vec<T>> for Box<[T; N]> {
    type Error = Vec<T>;
    fn try_from(list: Vec<T>) -> Result<Self, Vec<T>> {
        Self::try_from(list.into_boxed_slice()).map_err(Vec::from)
    }
}
impl<T: Clone> Clone for Box<[T]> {
    fn clone(&self) -> Self {
        Self::from(&**self)
    }
    fn clone_from(&mut self, source: &Self) {
        if self.len() == source.len() { self.clone_from_slice(source) } else { *self = source.clone() }
    }
}
impl Clone for Box<str> {
    fn clone(&self) -> Self {
        Self::from(&**self)
    }
}
impl<I: DoubleEndedIterator + ?Sized> DoubleEndedIterator for Box<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        I::next_back(&mut **self)
    }
}
impl<I: ExactSizeIterator + ?Sized> ExactSizeIterator for Box<I> {}
impl<T> IntoIterator for Box<[T]> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;
    fn into_iter(self) -> vec::IntoIter<T> {
        Vec::from(self).into_iter()
    }
}
impl<'a, T> IntoIterator for &'a Box<[T]> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;
    fn into_iter(self) -> slice::Iter<'a, T> {
        self.iter()
    }
}
impl<'a, T> IntoIterator for &'a mut Box<[T]> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;
    fn into_iter(self) -> slice::IterMut<'a, T> {
        self.iter_mut()
    }
}
