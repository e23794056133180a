//! A value on the heap, with one owner.

use crate::heap;
use crate::string::String;
use core::error::Error;
use core::ops::{Deref, DerefMut};
use core::pin::Pin;
use core::ptr::NonNull;
use core::task::{Context, Poll};
use core::{fmt, mem};

/// Owns a value on the heap.
#[smart_pointer]
pub struct Box<T: ?Sized>(NonNull<T>);

unsafe impl<T: Send + ?Sized> Send for Box<T> {}
unsafe impl<T: Sync + ?Sized> Sync for Box<T> {}
impl<T: ?Sized> Unpin for Box<T> {}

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

impl<'a, E: Error + 'a> From<E> for Box<dyn Error + 'a> {
    fn from(error: E) -> Self {
        Box::new(error)
    }
}
impl From<String> for Box<dyn Error + '_> {
    fn from(text: String) -> Self {
        Box::new(TextError(text))
    }
}
impl From<&str> for Box<dyn Error + '_> {
    fn from(text: &str) -> Self {
        Box::new(TextError(String::from(text)))
    }
}
impl<'a, E: Error + Send + Sync + 'a> From<E> for Box<dyn Error + Send + Sync + 'a> {
    fn from(error: E) -> Self {
        Box::new(error)
    }
}
impl From<String> for Box<dyn Error + Send + Sync + '_> {
    fn from(text: String) -> Self {
        Box::new(TextError(text))
    }
}
impl From<&str> for Box<dyn Error + Send + Sync + '_> {
    fn from(text: &str) -> Self {
        Box::new(TextError(String::from(text)))
    }
}

struct TextError(String);

impl Error for TextError {}
impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
impl fmt::Debug for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
