//! Owned and borrowed forms of a value.

pub use core::borrow::{Borrow, BorrowMut};

use crate::boxed::Box;
use crate::string::String;
use crate::vec::Vec;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Add, AddAssign, Deref};

/// Makes an owned value from a borrowed one.
pub trait ToOwned {
    type Owned: Borrow<Self>;
    /// A `String` for a `str`, a `Vec` for a slice, or else a clone.
    fn to_owned(&self) -> Self::Owned;
    /// Puts that in the place of `target`.
    fn clone_into(&self, target: &mut Self::Owned) {
        *target = Self::to_owned(self)
    }
}

impl<T: Clone> ToOwned for T {
    type Owned = T;
    fn to_owned(&self) -> T {
        T::clone(self)
    }
    fn clone_into(&self, target: &mut T) {
        T::clone_from(target, self)
    }
}
impl ToOwned for str {
    type Owned = String;
    fn to_owned(&self) -> String {
        String::from(self)
    }
}
impl<T: Clone> ToOwned for [T] {
    type Owned = Vec<T>;
    fn to_owned(&self) -> Vec<T> {
        Vec::from(self)
    }
}

/// A value that is borrowed until it has to be changed.
pub enum Cow<'a, B: ToOwned + ?Sized + 'a> {
    Borrowed(&'a B),
    Owned(<B as ToOwned>::Owned),
}

impl<B: ToOwned + ?Sized> Cow<'_, B> {
    /// Borrows the owned form mutably, which is made first if need be.
    pub fn to_mut(&mut self) -> &mut B::Owned {
        if let Cow::Borrowed(value) = *self {
            *self = Cow::Owned(B::to_owned(value))
        }
        match self {
            Cow::Owned(value) => value,
            Cow::Borrowed(_) => core::intrinsics::unreachable(),
        }
    }
    /// The owned form.
    pub fn into_owned(self) -> B::Owned {
        match self {
            Cow::Borrowed(value) => B::to_owned(value),
            Cow::Owned(value) => value,
        }
    }
}

impl<B: ToOwned + ?Sized> Deref for Cow<'_, B> {
    type Target = B;
    fn deref(&self) -> &B {
        match self {
            Cow::Borrowed(value) => *value,
            Cow::Owned(value) => <B::Owned as Borrow<B>>::borrow(value),
        }
    }
}
impl<B: ToOwned + ?Sized> Clone for Cow<'_, B> {
    fn clone(&self) -> Self {
        match self {
            Cow::Borrowed(value) => Cow::Borrowed(*value),
            Cow::Owned(_) => Cow::Owned(B::to_owned(self)),
        }
    }
}
impl<B: ToOwned + ?Sized> AsRef<B> for Cow<'_, B> {
    fn as_ref(&self) -> &B {
        self
    }
}
impl<B: ToOwned + ?Sized> Borrow<B> for Cow<'_, B> {
    fn borrow(&self) -> &B {
        self
    }
}
impl<B: ToOwned + ?Sized> Default for Cow<'_, B>
where
    B::Owned: Default,
{
    fn default() -> Self {
        Cow::Owned(Default::default())
    }
}
impl<B: ToOwned + PartialEq<C> + ?Sized, C: ToOwned + ?Sized> PartialEq<Cow<'_, C>> for Cow<'_, B> {
    fn eq(&self, other: &Cow<'_, C>) -> bool {
        **self == **other
    }
}
impl<B: ToOwned + Eq + ?Sized> Eq for Cow<'_, B> {}
impl<B: ToOwned + PartialOrd + ?Sized> PartialOrd for Cow<'_, B> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        B::partial_cmp(&**self, &**other)
    }
}
impl<B: ToOwned + Ord + ?Sized> Ord for Cow<'_, B> {
    fn cmp(&self, other: &Self) -> Ordering {
        B::cmp(self, other)
    }
}
impl<B: ToOwned + Hash + ?Sized> Hash for Cow<'_, B> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        B::hash(self, state)
    }
}

macro_rules! shown {
    ($($Trait:ident)*) => {$(
        impl<B: ToOwned + fmt::$Trait + ?Sized> fmt::$Trait for Cow<'_, B> where B::Owned: fmt::$Trait {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    Cow::Borrowed(value) => fmt::$Trait::fmt(value, f),
                    Cow::Owned(value) => fmt::$Trait::fmt(value, f),
                }
            }
        }
    )*};
}
shown!(Debug Display);

macro_rules! converts {
    ($([$($generics:tt)*] $Borrowed:ty, $Owned:ty;)*) => {$(
        impl<'a, $($generics)*> From<&'a $Borrowed> for Cow<'a, $Borrowed> {
            fn from(value: &'a $Borrowed) -> Self {
                Cow::Borrowed(value)
            }
        }
        impl<'a, $($generics)*> From<&'a $Owned> for Cow<'a, $Borrowed> {
            fn from(value: &'a $Owned) -> Self {
                Cow::Borrowed(&**value)
            }
        }
        impl<'a, $($generics)*> From<$Owned> for Cow<'a, $Borrowed> {
            fn from(value: $Owned) -> Self {
                Cow::Owned(value)
            }
        }
        impl<'a, $($generics)*> From<Cow<'a, $Borrowed>> for $Owned {
            fn from(value: Cow<'a, $Borrowed>) -> Self {
                value.into_owned()
            }
        }
        impl<'a, $($generics)*> From<Cow<'a, $Borrowed>> for Box<$Borrowed> {
            fn from(value: Cow<'a, $Borrowed>) -> Self {
                Self::from(value.into_owned())
            }
        }
        impl<'a, A, $($generics)*> FromIterator<A> for Cow<'a, $Borrowed> where $Owned: FromIterator<A> {
            fn from_iter<I: IntoIterator<Item = A>>(values: I) -> Self {
                Cow::Owned(<$Owned>::from_iter(values))
            }
        }
    )*};
}
converts!([] str, String; [T: Clone] [T], Vec<T>;);

impl<'a, T: Clone, const N: usize> From<&'a [T; N]> for Cow<'a, [T]> {
    fn from(values: &'a [T; N]) -> Self {
        Cow::Borrowed(values.as_slice())
    }
}

macro_rules! compares {
    ($([$($generics:tt)*] $Left:ty, $Right:ty;)*) => {$(
        impl<$($generics)*> PartialEq<$Right> for $Left {
            fn eq(&self, other: &$Right) -> bool {
                self[..] == other[..]
            }
        }
    )*};
}
compares! {
    [] Cow<'_, str>, str;
    [] Cow<'_, str>, &str;
    [] Cow<'_, str>, String;
    [] str, Cow<'_, str>;
    [] &str, Cow<'_, str>;
    [] String, Cow<'_, str>;
    [A: PartialEq<B> + Clone, B] Cow<'_, [A]>, Vec<B>;
    [A: PartialEq<B> + Clone, B] Cow<'_, [A]>, &[B];
    [A: PartialEq<B> + Clone, B] Cow<'_, [A]>, &mut [B];
}

impl<'a> AddAssign<&'a str> for Cow<'a, str> {
    fn add_assign(&mut self, text: &'a str) {
        *self += Cow::Borrowed(text)
    }
}
impl<'a> AddAssign<Cow<'a, str>> for Cow<'a, str> {
    fn add_assign(&mut self, text: Self) {
        if self.is_empty() {
            *self = text
        } else if !text.is_empty() {
            self.to_mut().push_str(&text)
        }
    }
}
impl<'a, R> Add<R> for Cow<'a, str>
where
    Self: AddAssign<R>,
{
    type Output = Self;
    fn add(mut self, text: R) -> Self {
        self += text;
        self
    }
}
