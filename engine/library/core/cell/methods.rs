//! The rarer things that cells can do.

use super::{BorrowError, Cell, Ref, RefCell, RefMut, SharedBorrow, UniqueBorrow, UnsafeCell};
use crate::cmp::Ordering;
use crate::intrinsics::transmute;
use crate::marker::PhantomData;

impl<T: ?Sized> UnsafeCell<T> {
    /// Views a value as a cell.
    pub const fn from_mut(value: &mut T) -> &mut UnsafeCell<T> {
        transmute(value)
    }
    /// Like `get`, without making a reference.
    pub const fn raw_get(this: *const Self) -> *mut T {
        transmute(this)
    }
}

impl<T: ?Sized> Cell<T> {
    /// Views a value as a cell, which can be shared.
    pub const fn from_mut(value: &mut T) -> &Cell<T> {
        transmute(value)
    }
}

impl<T> Cell<[T]> {
    /// A cell for each value.
    pub const fn as_slice_of_cells(&self) -> &[Cell<T>] {
        transmute(self)
    }
}

impl<T, const N: usize> Cell<[T; N]> {
    /// A cell for each value.
    pub const fn as_array_of_cells(&self) -> &[Cell<T>; N] {
        transmute(self)
    }
}

impl<T: ?Sized> RefCell<T> {
    /// Borrows the value without counting the borrow, unless it is borrowed mutably.
    pub unsafe fn try_borrow_unguarded(&self) -> Result<&T, BorrowError> {
        self.try_borrow().map(|_| &self.value.value)
    }
}

impl<'a, T: ?Sized> Ref<'a, T> {
    /// A second borrow of the same value.
    pub fn clone(original: &Self) -> Self {
        unsafe { *original.borrow.0 += 1 };
        Ref { value: original.value, borrow: SharedBorrow(original.borrow.0, PhantomData) }
    }
    /// Narrows the borrow to a part of the value, if `f` finds one.
    pub fn filter_map<U: ?Sized, F: FnOnce(&T) -> Option<&U>>(whole: Self, f: F) -> Result<Ref<'a, U>, Self> {
        match f(whole.value) {
            Some(value) => Ok(Ref { value, borrow: whole.borrow }),
            None => Err(whole),
        }
    }
    /// Splits the borrow into two, of parts of the value.
    pub fn map_split<U: ?Sized, V: ?Sized, F: FnOnce(&T) -> (&U, &V)>(whole: Self, f: F) -> (Ref<'a, U>, Ref<'a, V>) {
        let (first, second) = f(whole.value);
        (Ref { value: first, borrow: Ref::clone(&whole).borrow }, Ref { value: second, borrow: whole.borrow })
    }
}

impl<'a, T: ?Sized> RefMut<'a, T> {
    /// Narrows the borrow to a part of the value, if `f` finds one.
    pub fn filter_map<U: ?Sized, F: FnOnce(&mut T) -> Option<&mut U>>(
        whole: Self,
        f: F,
    ) -> Result<RefMut<'a, U>, Self> {
        match f(unsafe { &mut *(&raw mut *whole.value) }) {
            Some(value) => Ok(RefMut { value, borrow: whole.borrow }),
            None => Err(whole),
        }
    }
    /// Splits the borrow into two, of parts of the value.
    pub fn map_split<U: ?Sized, V: ?Sized, F: FnOnce(&mut T) -> (&mut U, &mut V)>(
        whole: Self,
        f: F,
    ) -> (RefMut<'a, U>, RefMut<'a, V>) {
        let (first, second) = f(whole.value);
        unsafe { *whole.borrow.0 -= 1 };
        (
            RefMut { value: first, borrow: UniqueBorrow(whole.borrow.0, PhantomData) },
            RefMut { value: second, borrow: whole.borrow },
        )
    }
}

impl<T> From<T> for UnsafeCell<T> {
    fn from(value: T) -> Self {
        UnsafeCell::new(value)
    }
}
impl<T: Copy + Eq> Eq for Cell<T> {}
impl<T: Copy + PartialOrd> PartialOrd for Cell<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.get().partial_cmp(&other.get())
    }
}
impl<T: Copy + Ord> Ord for Cell<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        T::cmp(&self.get(), &other.get())
    }
}
impl<T: Eq + ?Sized> Eq for RefCell<T> {}
impl<T: PartialOrd + ?Sized> PartialOrd for RefCell<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        T::partial_cmp(&self.borrow(), &*other.borrow())
    }
}
impl<T: Ord + ?Sized> Ord for RefCell<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        T::cmp(&self.borrow(), &other.borrow())
    }
}
