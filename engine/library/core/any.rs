//! Asking about types.

pub use crate::intrinsics::type_name;

use crate::{fmt, intrinsics};

/// The type of a value as rustc prints it.
pub fn type_name_of_val<T: ?Sized>(_value: &T) -> &'static str {
    type_name::<T>()
}

/// Tells one type from every other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TypeId([u32; 4]);

impl TypeId {
    /// That of `T`.
    pub const fn of<T: ?Sized + 'static>() -> TypeId {
        TypeId([intrinsics::type_id::<T>(), 0, 0, 0])
    }
}

impl crate::hash::Hash for TypeId {
    fn hash<H: crate::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.0[0] as u64)
    }
}
impl fmt::Debug for TypeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TypeId({:#034x})", self.0[0])
    }
}

/// A value whose type can be asked for while the program runs.
pub trait Any: 'static {
    /// The type of this value.
    fn type_id(&self) -> TypeId;
}

impl<T: ?Sized + 'static> Any for T {
    fn type_id(&self) -> TypeId {
        TypeId::of::<T>()
    }
}

macro_rules! downcasts {
    ($([$($auto:tt)*])*) => {$(
        impl dyn Any $($auto)* {
            /// Whether the value is a `T`.
            pub fn is<T: Any>(&self) -> bool {
                self.type_id() == TypeId::of::<T>()
            }
            /// Borrows the value, if it is a `T`.
            pub fn downcast_ref<T: Any>(&self) -> Option<&T> {
                self.is::<T>().then(|| unsafe { &*(self as *const Self as *const T) })
            }
            /// Borrows the value mutably, if it is a `T`.
            pub fn downcast_mut<T: Any>(&mut self) -> Option<&mut T> {
                if self.is::<T>() { Some(unsafe { &mut *(self as *mut Self as *mut T) }) } else { None }
            }
        }
        impl fmt::Debug for dyn Any $($auto)* {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct("Any").finish_non_exhaustive()
            }
        }
    )*};
}
downcasts!([] [+ Send] [+ Send + Sync]);
