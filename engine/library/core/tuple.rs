//! The traits of tuples, up to twelve fields.

use crate::cmp::Ordering::{self, Equal};
use crate::fmt::{self, Debug, Formatter};
use crate::hash::{Hash, Hasher};

macro_rules! tuples {
    ($([$($T:ident $index:tt)*])*) => {$(
        impl<$($T: Clone),*> Clone for ($($T,)*) {
            fn clone(&self) -> Self {
                ($($T::clone(&self.$index),)*)
            }
        }
        impl<$($T: Default),*> Default for ($($T,)*) {
            fn default() -> Self {
                ($($T::default(),)*)
            }
        }
        impl<$($T: PartialEq),*> PartialEq for ($($T,)*) {
            fn eq(&self, other: &Self) -> bool {
                $(self.$index == other.$index &&)* true
            }
        }
        impl<$($T: Eq),*> Eq for ($($T,)*) {}
        impl<$($T: Hash),*> Hash for ($($T,)*) {
            fn hash<S: Hasher>(&self, state: &mut S) {
                $(self.$index.hash(state);)*
            }
        }
        impl<$($T: PartialOrd),*> PartialOrd for ($($T,)*) {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(Equal) $(.and_then(|order| {
                    if order.is_eq() { $T::partial_cmp(&self.$index, &other.$index) } else { Some(order) }
                }))*
            }
        }
        impl<$($T: Ord),*> Ord for ($($T,)*) {
            fn cmp(&self, other: &Self) -> Ordering {
                Equal $(.then_with(|| $T::cmp(&self.$index, &other.$index)))*
            }
        }
    )*};
}
tuples! {
    []
    [A 0]
    [A 0 B 1]
    [A 0 B 1 C 2]
    [A 0 B 1 C 2 D 3]
    [A 0 B 1 C 2 D 3 E 4]
    [A 0 B 1 C 2 D 3 E 4 F 5]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11]
}

// Repeats something once for each field.
macro_rules! same {
    ($field:ident, $each:tt) => {
        $each
    };
}

macro_rules! filled_tuples {
    ($([$($T:ident $index:tt)*])*) => {$(
        impl<$($T: Debug),*> Debug for ($($T,)*) {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.debug_tuple("") $(.field(&self.$index))* .finish()
            }
        }
        impl<T> From<[T; 0 $(+ same!($T, 1))*]> for ($(same!($T, T),)*) {
            fn from(values: [T; 0 $(+ same!($T, 1))*]) -> Self {
                let mut values = values.into_iter();
                ($(same!($T, values).next().unwrap(),)*)
            }
        }
        impl<T> From<($(same!($T, T),)*)> for [T; 0 $(+ same!($T, 1))*] {
            fn from(values: ($(same!($T, T),)*)) -> Self {
                [$(values.$index),*]
            }
        }
    )*};
}
filled_tuples! {
    [A 0]
    [A 0 B 1]
    [A 0 B 1 C 2]
    [A 0 B 1 C 2 D 3]
    [A 0 B 1 C 2 D 3 E 4]
    [A 0 B 1 C 2 D 3 E 4 F 5]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10]
    [A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11]
}

impl FromIterator<()> for () {
    fn from_iter<I: IntoIterator<Item = ()>>(items: I) {
        for _ in items {}
    }
}
impl Extend<()> for () {
    fn extend<I: IntoIterator<Item = ()>>(&mut self, items: I) {
        for _ in items {}
    }
}

macro_rules! collecting_tuples {
    ($([$($T:ident $Into:ident $index:tt)*])*) => {$(
        impl<$($T, $Into: Extend<$T>),*> Extend<($($T,)*)> for ($($Into,)*) {
            fn extend<I: IntoIterator<Item = ($($T,)*)>>(&mut self, items: I) {
                for item in items {
                    $(self.$index.extend(Some(item.$index));)*
                }
            }
        }
        impl<$($T, $Into: Default + Extend<$T>),*> FromIterator<($($T,)*)> for ($($Into,)*) {
            fn from_iter<I: IntoIterator<Item = ($($T,)*)>>(items: I) -> Self {
                let mut collections = Self::default();
                collections.extend(items);
                collections
            }
        }
    )*};
}
collecting_tuples!([A V 0] [A V 0 B W 1] [A V 0 B W 1 C X 2] [A V 0 B W 1 C X 2 D Y 3]);
