//! The traits of tuples, up to six fields.

use crate::cmp::Ordering::{self, Equal};
use crate::fmt::{self, Debug, Formatter};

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
        impl<$($T: PartialOrd),*> PartialOrd for ($($T,)*) {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(Equal) $(.and_then(|order| if order.is_eq() { $T::partial_cmp(&self.$index, &other.$index) } else { Some(order) }))*
            }
        }
        impl<$($T: Ord),*> Ord for ($($T,)*) {
            fn cmp(&self, other: &Self) -> Ordering {
                Equal $(.then_with(|| $T::cmp(&self.$index, &other.$index)))*
            }
        }
    )*};
}
tuples!([] [A 0] [A 0 B 1] [A 0 B 1 C 2] [A 0 B 1 C 2 D 3] [A 0 B 1 C 2 D 3 E 4] [A 0 B 1 C 2 D 3 E 4 F 5]);

macro_rules! debug_tuples {
    ($([$($T:ident $index:tt)*])*) => {$(
        impl<$($T: Debug),*> Debug for ($($T,)*) {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.debug_tuple("") $(.field(&self.$index))* .finish()
            }
        }
    )*};
}
debug_tuples!([A 0] [A 0 B 1] [A 0 B 1 C 2] [A 0 B 1 C 2 D 3] [A 0 B 1 C 2 D 3 E 4] [A 0 B 1 C 2 D 3 E 4 F 5]);

impl FromIterator<()> for () {
    fn from_iter<I: IntoIterator<Item = ()>>(items: I) {
        for _ in items {}
    }
}
