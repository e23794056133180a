//! Pointers to values that will not move again.

use crate::fmt;
use crate::ops::{Deref, DerefMut};

/// A pointer whose target stays at its address until it is dropped.
#[derive(Clone, Copy)]
pub struct Pin<Ptr> {
    #[doc(hidden)]
    pub __pointer: Ptr,
}

impl<Ptr: Deref> Pin<Ptr> {
    /// Pins a value that does not mind being moved.
    pub const fn new(pointer: Ptr) -> Self
    where
        Ptr::Target: Unpin,
    {
        Pin { __pointer: pointer }
    }
    /// Pins a value that the caller promises never to move.
    pub const unsafe fn new_unchecked(pointer: Ptr) -> Self {
        Pin { __pointer: pointer }
    }
    /// Unwraps the pointer to a value that does not mind being moved.
    pub const fn into_inner(pin: Self) -> Ptr
    where
        Ptr::Target: Unpin,
    {
        pin.__pointer
    }
    /// Borrows the pinned value.
    pub fn as_ref(&self) -> Pin<&Ptr::Target> {
        Pin { __pointer: &*self.__pointer }
    }
    /// Unwraps the pointer, whose target the caller promises to treat as pinned still.
    pub const unsafe fn into_inner_unchecked(pin: Self) -> Ptr {
        pin.__pointer
    }
}

impl<Ptr: DerefMut> Pin<Ptr> {
    /// Borrows the pinned value mutably, so that it can be polled more than once.
    pub fn as_mut(&mut self) -> Pin<&mut Ptr::Target> {
        Pin { __pointer: &mut *self.__pointer }
    }
    /// Drops the pinned value and puts `value` in its place.
    pub fn set(&mut self, value: Ptr::Target)
    where
        Ptr::Target: Sized,
    {
        *self.__pointer = value
    }
    /// The pinned value, from a pinned borrow of its pointer.
    pub fn as_deref_mut(self: Pin<&mut Self>) -> Pin<&mut Ptr::Target> {
        self.__pointer.as_mut()
    }
}

impl<'a, T: ?Sized> Pin<&'a T> {
    /// The plain reference.
    pub const fn get_ref(self) -> &'a T {
        self.__pointer
    }
    /// Pins a part of the value.
    pub unsafe fn map_unchecked<U: ?Sized, F: FnOnce(&T) -> &U>(self, f: F) -> Pin<&'a U> {
        Pin { __pointer: f(self.__pointer) }
    }
}

impl<'a, T: ?Sized> Pin<&'a mut T> {
    /// The plain reference to a value that does not mind being moved.
    pub const fn get_mut(self) -> &'a mut T
    where
        T: Unpin,
    {
        self.__pointer
    }
    /// The plain reference, through which the caller promises not to move the value.
    pub const unsafe fn get_unchecked_mut(self) -> &'a mut T {
        self.__pointer
    }
    /// Gives up the right to change the value.
    pub const fn into_ref(self) -> Pin<&'a T> {
        Pin { __pointer: &*self.__pointer }
    }
    /// Pins a part of the value.
    pub unsafe fn map_unchecked_mut<U: ?Sized, F: FnOnce(&mut T) -> &mut U>(self, f: F) -> Pin<&'a mut U> {
        Pin { __pointer: f(self.__pointer) }
    }
}

impl<T: ?Sized> Pin<&'static T> {
    /// Pins a value that is borrowed for ever.
    pub const fn static_ref(pointer: &'static T) -> Self {
        Pin { __pointer: pointer }
    }
}

impl<T: ?Sized> Pin<&'static mut T> {
    /// Pins a value that is borrowed mutably for ever.
    pub const fn static_mut(pointer: &'static mut T) -> Self {
        Pin { __pointer: pointer }
    }
}

impl<P: Deref, Q: Deref> PartialEq<Pin<Q>> for Pin<P>
where
    P::Target: PartialEq<Q::Target>,
{
    fn eq(&self, other: &Pin<Q>) -> bool {
        **self == **other
    }
}
impl<P: Deref> Eq for Pin<P> where P::Target: Eq {}
impl<P: Deref, Q: Deref> PartialOrd<Pin<Q>> for Pin<P>
where
    P::Target: PartialOrd<Q::Target>,
{
    fn partial_cmp(&self, other: &Pin<Q>) -> Option<crate::cmp::Ordering> {
        PartialOrd::partial_cmp(&**self, &**other)
    }
}
impl<P: Deref> Ord for Pin<P>
where
    P::Target: Ord,
{
    fn cmp(&self, other: &Self) -> crate::cmp::Ordering {
        Ord::cmp(&**self, &**other)
    }
}
impl<P: Deref> crate::hash::Hash for Pin<P>
where
    P::Target: crate::hash::Hash,
{
    fn hash<H: crate::hash::Hasher>(&self, state: &mut H) {
        crate::hash::Hash::hash(&**self, state)
    }
}
impl<Ptr: fmt::Pointer> fmt::Pointer for Pin<Ptr> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Pointer::fmt(&self.__pointer, f)
    }
}
impl<Ptr: Deref> Deref for Pin<Ptr> {
    type Target = Ptr::Target;
    fn deref(&self) -> &Ptr::Target {
        &*self.__pointer
    }
}
impl<Ptr: DerefMut> DerefMut for Pin<Ptr>
where
    Ptr::Target: Unpin,
{
    fn deref_mut(&mut self) -> &mut Ptr::Target {
        &mut *self.__pointer
    }
}
impl<Ptr: fmt::Display> fmt::Display for Pin<Ptr> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.__pointer, f)
    }
}
impl<Ptr: fmt::Debug> fmt::Debug for Pin<Ptr> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.__pointer, f)
    }
}

/// Pins a value where it stands, for the rest of the block.
#[doc(hidden)]
#[macro_export]
macro_rules! __pin {
    // A struct expression, unlike a call, lets the temporary live as long as the `let` that binds it.
    ($value:expr $(,)?) => {
        $crate::pin::Pin { __pointer: &mut { $value } }
    };
}
pub use crate::__pin as pin;
