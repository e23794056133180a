//! Values on the heap with several owners.

pub mod wake;

use crate::alloc::Layout;
use crate::heap;
use core::cell::Cell;
use core::intrinsics::{align_of_val, size_of_val};
use core::ptr::{self, NonNull};

/// A count changes within one step, so it is atomic. All the owners together hold one weak count.
#[repr(C)]
struct Counted<T: ?Sized> {
    strong: Cell<usize>,
    weak: Cell<usize>,
    value: T,
}

const COUNTS: usize = 2 * size_of::<usize>();

/// A pointer with another address. A wide one keeps its second word.
fn moved<T: ?Sized, U: ?Sized>(mut pointer: *const T, address: *const u8) -> NonNull<U> {
    unsafe {
        (&raw mut pointer as *mut *const u8).write(address);
        (&raw const pointer as *const NonNull<U>).read()
    }
}

fn around<T: ?Sized>(value: *const T) -> NonNull<Counted<T>> {
    moved(value, (value as *const u8).wrapping_sub(COUNTS.max(align_of_val(value))))
}

/// Moves a value of any size into a new block. The caller forgets the old one.
fn moved_in<T: ?Sized>(value: *const T) -> NonNull<Counted<T>> {
    let (offset, size) = (COUNTS.max(align_of_val(value)), size_of_val(value));
    let layout = Layout::from_size_align(offset + size, align_of_val(value).max(align_of::<usize>())).unwrap();
    let block = heap::allocate_bytes::<u8>(layout.pad_to_align()).as_ptr();
    unsafe {
        block.cast::<[usize; 2]>().write([1, 1]);
        ptr::copy(value as *const u8, block.add(offset), size)
    }
    moved(value, block)
}

macro_rules! counted_pointers {
    ($($(#[$help:meta])* $module:ident::$Pointer:ident [$($auto:tt)*])*) => {$(
        pub mod $module {
            use super::{Counted, around, moved_in};
            use crate::boxed::Box;
            use crate::heap;
            use crate::vec::Vec;
            use core::any::Any;
            use core::cell::Cell;
            use core::mem::{self, ManuallyDrop, MaybeUninit};
            use core::ptr::{self, NonNull};

            $(#[$help])*
            #[smart_pointer]
            pub struct $Pointer<T: ?Sized>(NonNull<Counted<T>>);

            /// Points at a shared value without keeping it alive.
            #[smart_pointer]
            pub struct Weak<T: ?Sized>(NonNull<Counted<T>>);

            impl<T> $Pointer<T> {
                /// Moves a value to the heap, with one owner.
                pub fn new(value: T) -> Self {
                    $Pointer(heap::store(Counted { strong: Cell::new(1), weak: Cell::new(1), value }))
                }
                /// Makes a value that can point weakly at itself.
                pub fn new_cyclic<F: FnOnce(&Weak<T>) -> T>(make: F) -> Self {
                    let block = heap::store(Counted { strong: Cell::new(0), weak: Cell::new(1), value: MaybeUninit::<T>::uninit() });
                    let weak = ManuallyDrop::new(Weak(block.cast()));
                    unsafe { (*block.as_ptr()).value.write(make(&weak)) };
                    let this = $Pointer(weak.0);
                    this.counted().strong.set(1);
                    this
                }
                /// The value, if this is its only owner.
                pub fn try_unwrap(this: Self) -> Result<T, Self> {
                    if this.counted().strong.get() > 1 { return Err(this); }
                    let this = ManuallyDrop::new(this);
                    this.counted().strong.set(0);
                    let _weak = Weak(this.0);
                    Ok(unsafe { ptr::read(&this.counted().value) })
                }
                /// The value, if this is its last owner.
                pub fn into_inner(this: Self) -> Option<T> {
                    Self::try_unwrap(this).ok()
                }
                /// The value if this is its only owner, or else a clone.
                pub fn unwrap_or_clone(this: Self) -> T
                where
                    T: Clone,
                {
                    Self::try_unwrap(this).unwrap_or_else(|this| T::clone(&this))
                }
                /// Borrows the value mutably. If others own it too, this one gets a clone first.
                pub fn make_mut(this: &mut Self) -> &mut T where T: Clone {
                    if Self::get_mut(this).is_none() {
                        unsafe { ptr::write(this, Self::new(Self::unwrap_or_clone(ptr::read(this)))) }
                    }
                    unsafe { &mut (*this.0.as_ptr()).value }
                }
            }

            impl<T: ?Sized> $Pointer<T> {
                fn counted(&self) -> &Counted<T> {
                    unsafe { self.0.as_ref() }
                }
                /// How many owners the value has.
                pub fn strong_count(this: &Self) -> usize {
                    this.counted().strong.get()
                }
                /// How many `Weak`s point at it.
                pub fn weak_count(this: &Self) -> usize {
                    this.counted().weak.get() - 1
                }
                /// Whether both own the same value.
                pub fn ptr_eq(this: &Self, other: &Self) -> bool {
                    this.0.cast::<u8>() == other.0.cast()
                }
                /// A pointer that does not keep the value alive.
                pub fn downgrade(this: &Self) -> Weak<T> {
                    Weak::clone(&ManuallyDrop::new(Weak(this.0)))
                }
                /// Borrows the value mutably, if nothing else points at it.
                pub fn get_mut(this: &mut Self) -> Option<&mut T> {
                    let is_alone = Self::strong_count(this) == 1 && Self::weak_count(this) == 0;
                    if is_alone { Some(unsafe { &mut (*this.0.as_ptr()).value }) } else { None }
                }
                /// A pointer to the value.
                pub fn as_ptr(this: &Self) -> *const T {
                    unsafe { &raw const (*this.0.as_ptr()).value }
                }
                /// Gives up this owner, as a pointer.
                pub fn into_raw(this: Self) -> *const T {
                    Self::as_ptr(&ManuallyDrop::new(this))
                }
                /// Takes back what `into_raw` gave.
                pub unsafe fn from_raw(value: *const T) -> Self {
                    $Pointer(around(value))
                }
                /// Adds an owner to what `into_raw` gave.
                pub unsafe fn increment_strong_count(value: *const T) {
                    mem::forget(Self::clone(&ManuallyDrop::new(Self::from_raw(value))))
                }
                /// Drops an owner of what `into_raw` gave.
                pub unsafe fn decrement_strong_count(value: *const T) {
                    drop(Self::from_raw(value))
                }
            }

            impl $Pointer<dyn Any $($auto)*> {
                /// The value, if it is a `T`.
                pub fn downcast<T: Any $($auto)*>(self) -> Result<$Pointer<T>, Self> {
                    if self.is::<T>() { Ok($Pointer(ManuallyDrop::new(self).0.cast())) } else { Err(self) }
                }
            }

            heap::like_its_target!($Pointer);

            impl<T: ?Sized> From<Box<T>> for $Pointer<T> {
                fn from(boxed: Box<T>) -> Self {
                    let value = Box::into_raw(boxed);
                    let this = $Pointer(moved_in(value));
                    heap::release(value);
                    this
                }
            }
            impl<T> From<Vec<T>> for $Pointer<[T]> {
                fn from(mut list: Vec<T>) -> Self {
                    let this = $Pointer(moved_in(list.as_slice()));
                    unsafe { list.set_len(0) };
                    this
                }
            }
            impl<T: ?Sized> Clone for $Pointer<T> {
                fn clone(&self) -> Self {
                    self.counted().strong.set(self.counted().strong.get() + 1);
                    $Pointer(self.0)
                }
            }
            unsafe impl<#[may_dangle] T: ?Sized> Drop for $Pointer<T> {
                fn drop(&mut self) {
                    if self.counted().strong.replace(self.counted().strong.get() - 1) == 1 {
                        let _weak = Weak(self.0);
                        unsafe { ptr::drop_in_place(Self::as_ptr(self) as *mut T) }
                    }
                }
            }
            impl<T: ?Sized> core::ops::Deref for $Pointer<T> {
                type Target = T;
                fn deref(&self) -> &T {
                    &self.counted().value
                }
            }

            impl<T> Weak<T> {
                /// One that points at nothing.
                pub const fn new() -> Self {
                    Weak(unsafe { NonNull::new_unchecked(usize::MAX as *mut Counted<T>) })
                }
            }

            impl<T: ?Sized> Weak<T> {
                fn counted(&self) -> Option<&Counted<T>> {
                    if self.0.as_ptr() as *mut u8 == usize::MAX as *mut u8 {
                        None
                    } else {
                        Some(unsafe { self.0.as_ref() })
                    }
                }
                /// A new owner, if the value is still there.
                pub fn upgrade(&self) -> Option<$Pointer<T>> {
                    if self.strong_count() == 0 {
                        None
                    } else {
                        Some($Pointer::clone(&ManuallyDrop::new($Pointer(self.0))))
                    }
                }
                /// How many owners the value has.
                pub fn strong_count(&self) -> usize {
                    self.counted().map_or(0, |counted| counted.strong.get())
                }
                /// How many `Weak`s point at the value, or 0 if it has gone.
                pub fn weak_count(&self) -> usize {
                    self.counted().filter(|counted| counted.strong.get() > 0).map_or(0, |counted| counted.weak.get() - 1)
                }
                /// Whether both point at the same value.
                pub fn ptr_eq(&self, other: &Self) -> bool {
                    self.0.cast::<u8>() == other.0.cast()
                }
                /// A pointer to the value, which may have gone.
                pub fn as_ptr(&self) -> *const T {
                    match self.counted() {
                        Some(counted) => &raw const counted.value,
                        None => super::moved::<_, T>(self.0.as_ptr(), usize::MAX as *const u8).as_ptr(),
                    }
                }
                /// Gives this up, as a pointer.
                pub fn into_raw(self) -> *const T {
                    ManuallyDrop::new(self).as_ptr()
                }
                /// Takes back what `into_raw` gave.
                pub unsafe fn from_raw(value: *const T) -> Self {
                    let is_empty = value as *const u8 == usize::MAX as *const u8;
                    Weak(if is_empty { super::moved(value, value as *const u8) } else { around(value) })
                }
            }

            impl<T> Default for Weak<T> {
                fn default() -> Self {
                    Self::new()
                }
            }
            impl<T: ?Sized> Clone for Weak<T> {
                fn clone(&self) -> Self {
                    if let Some(counted) = self.counted() { counted.weak.set(counted.weak.get() + 1) }
                    Weak(self.0)
                }
            }
            impl<T: ?Sized> core::fmt::Debug for Weak<T> {
                fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    f.write_str("(Weak)")
                }
            }
            unsafe impl<#[may_dangle] T: ?Sized> Drop for Weak<T> {
                fn drop(&mut self) {
                    if self.counted().is_some_and(|counted| counted.weak.replace(counted.weak.get() - 1) == 1) { heap::release(self.0.as_ptr()) }
                }
            }
        }
    )*};
}

counted_pointers! {
    /// One of the owners of a value, within a thread.
    rc::Rc []
    /// One of the owners of a value, in any thread.
    arc::Arc [+ Send + Sync]
}

unsafe impl<T: Send + Sync + ?Sized> Send for arc::Arc<T> {}
unsafe impl<T: Send + Sync + ?Sized> Sync for arc::Arc<T> {}
unsafe impl<T: Send + Sync + ?Sized> Send for arc::Weak<T> {}
unsafe impl<T: Send + Sync + ?Sized> Sync for arc::Weak<T> {}
