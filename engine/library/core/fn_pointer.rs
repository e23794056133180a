//! The traits of function pointers, up to six parameters.

use crate::cmp::Ordering;
use crate::fmt::{self, Debug, Formatter, Pointer};
use crate::hash::{Hash, Hasher};

/// Any function pointer.
pub trait FnPtr: Copy {
    fn address(self) -> usize {
        crate::intrinsics::transmute(self)
    }
}

macro_rules! fn_pointers {
    ($([$($A:ident)*])*) => {$(
        impl<R, $($A),*> FnPtr for fn($($A),*) -> R {}
        impl<R, $($A),*> PartialEq for fn($($A),*) -> R {
            fn eq(&self, other: &Self) -> bool {
                self.address() == other.address()
            }
        }
        impl<R, $($A),*> Eq for fn($($A),*) -> R {}
        impl<R, $($A),*> PartialOrd for fn($($A),*) -> R {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(Ord::cmp(self, other))
            }
        }
        impl<R, $($A),*> Ord for fn($($A),*) -> R {
            fn cmp(&self, other: &Self) -> Ordering {
                Ord::cmp(&self.address(), &other.address())
            }
        }
        impl<R, $($A),*> Hash for fn($($A),*) -> R {
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write_usize(self.address())
            }
        }
        impl<R, $($A),*> Pointer for fn($($A),*) -> R {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                fmt::write_address(self.address() as *const (), f)
            }
        }
        impl<R, $($A),*> Debug for fn($($A),*) -> R {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Pointer::fmt(self, f)
            }
        }
    )*};
}
fn_pointers!([] [A] [A B] [A B C] [A B C D] [A B C D E] [A B C D E F]);
