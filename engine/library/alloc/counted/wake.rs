//! Wakers that are made of an `Arc`.

use super::arc::Arc;
use core::mem;
use core::task::{RawWaker, RawWakerVTable, Waker};

/// What an `Arc` must do to become a `Waker`.
pub trait Wake {
    /// Wakes the task and uses up this owner.
    fn wake(self: Arc<Self>);
    /// Wakes the task.
    fn wake_by_ref(self: &Arc<Self>) {
        Self::wake(Arc::clone(self))
    }
}

impl<W: Wake + Send + Sync + 'static> From<Arc<W>> for Waker {
    fn from(owner: Arc<W>) -> Waker {
        unsafe { Waker::from_raw(raw_waker(owner)) }
    }
}

fn raw_waker<W: Wake>(owner: Arc<W>) -> RawWaker {
    RawWaker::new(Arc::into_raw(owner) as *const (), &Waking::<W>::VTABLE)
}

struct Waking<W>(W);

impl<W: Wake> Waking<W> {
    const VTABLE: RawWakerVTable = RawWakerVTable::new(Self::duplicate, Self::wake, Self::wake_by_ref, Self::release);

    unsafe fn owner(data: *const ()) -> Arc<W> {
        Arc::from_raw(data as *const W)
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
