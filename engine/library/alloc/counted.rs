//! Values on the heap with several owners.

use crate::heap;
use core::cell::Cell;
use core::ops::Deref;
use core::ptr::NonNull;
use core::task::{RawWaker, RawWakerVTable, Waker};
use core::{mem, ptr};

/// Its count changes within one step, so it is atomic.
#[repr(C)]
struct Counted<T: ?Sized> {
    owners: Cell<usize>,
    value: T,
}

macro_rules! counted_pointers {
    ($($(#[$help:meta])* $Pointer:ident)*) => {$(
        $(#[$help])*
        #[smart_pointer]
        pub struct $Pointer<T: ?Sized>(NonNull<Counted<T>>);

        impl<T> $Pointer<T> {
            /// Moves a value to the heap, with one owner.
            pub fn new(value: T) -> Self {
                $Pointer(heap::store(Counted { owners: Cell::new(1), value }))
            }
            /// The value, if this is its only owner.
            pub fn try_unwrap(this: Self) -> Result<T, Self> {
                if this.counted().owners.get() > 1 {
                    return Err(this)
                }
                let value = unsafe { ptr::read(&this.counted().value) };
                heap::release(this.0.as_ptr());
                mem::forget(this);
                Ok(value)
            }
        }

        impl<T: ?Sized> $Pointer<T> {
            fn counted(&self) -> &Counted<T> {
                unsafe { self.0.as_ref() }
            }
            /// How many owners the value has.
            pub fn strong_count(this: &Self) -> usize {
                this.counted().owners.get()
            }
            /// Whether both own the same value.
            pub fn ptr_eq(this: &Self, other: &Self) -> bool {
                ptr::eq(&this.counted().owners, &other.counted().owners)
            }
        }

        impl<T: ?Sized> Unpin for $Pointer<T> {}

        heap::like_its_target!($Pointer);

        impl<T: ?Sized> Clone for $Pointer<T> {
            fn clone(&self) -> Self {
                self.counted().owners.set(self.counted().owners.get() + 1);
                $Pointer(self.0)
            }
        }
        unsafe impl<#[may_dangle] T: ?Sized> Drop for $Pointer<T> {
            fn drop(&mut self) {
                if self.counted().owners.replace(self.counted().owners.get() - 1) == 1 {
                    unsafe { ptr::drop_in_place(&raw const self.counted().value as *mut T) };
                    heap::release(self.0.as_ptr())
                }
            }
        }
        impl<T: ?Sized> Deref for $Pointer<T> {
            type Target = T;
            fn deref(&self) -> &T {
                &self.counted().value
            }
        }
    )*};
}

counted_pointers! {
    /// One of the owners of a value, within a thread.
    Rc
    /// One of the owners of a value, in any thread.
    Arc
}

unsafe impl<T: Send + Sync + ?Sized> Send for Arc<T> {}
unsafe impl<T: Send + Sync + ?Sized> Sync for Arc<T> {}

/// What an `Arc` must do to become a `Waker`.
pub trait Wake {
    /// Wakes the task and uses up this owner.
    fn wake(self: Arc<Self>);
    /// Wakes the task.
    fn wake_by_ref(self: &Arc<Self>) {
        Self::wake(Arc::clone(self))
    }
}

impl<W: Wake> From<Arc<W>> for Waker {
    fn from(owner: Arc<W>) -> Waker {
        unsafe { Waker::from_raw(raw_waker(owner)) }
    }
}

fn raw_waker<W: Wake>(owner: Arc<W>) -> RawWaker {
    let data = owner.0.as_ptr() as *const ();
    mem::forget(owner);
    RawWaker::new(data, &Waking::<W>::VTABLE)
}

struct Waking<W>(W);

impl<W: Wake> Waking<W> {
    const VTABLE: RawWakerVTable = RawWakerVTable::new(Self::duplicate, Self::wake, Self::wake_by_ref, Self::release);

    unsafe fn owner(data: *const ()) -> Arc<W> {
        Arc(NonNull::new_unchecked(data as *mut Counted<W>))
    }
    unsafe fn duplicate(data: *const ()) -> RawWaker {
        raw_waker(Arc::clone(&mem::ManuallyDrop::new(Self::owner(data))))
    }
    unsafe fn wake(data: *const ()) {
        W::wake(Self::owner(data))
    }
    unsafe fn wake_by_ref(data: *const ()) {
        W::wake_by_ref(&mem::ManuallyDrop::new(Self::owner(data)))
    }
    unsafe fn release(data: *const ()) {
        drop(Self::owner(data))
    }
}
