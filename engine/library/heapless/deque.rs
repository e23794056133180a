//! A queue with a fixed capacity.

use core::fmt;
use core::iter::Chain;
use core::mem::MaybeUninit;
use core::slice::{self, from_raw_parts_mut};

/// A ring of up to `N` values, which can be added and taken at both ends.
pub struct Deque<T, const N: usize> {
    front: usize,
    len: usize,
    buffer: MaybeUninit<[T; N]>,
}

/// The iterator of `iter`.
pub type Iter<'a, T> = Chain<slice::Iter<'a, T>, slice::Iter<'a, T>>;
/// The iterator of `iter_mut`.
pub type IterMut<'a, T> = Chain<slice::IterMut<'a, T>, slice::IterMut<'a, T>>;

impl<T, const N: usize> Deque<T, N> {
    /// An empty queue.
    pub const fn new() -> Self {
        Deque { front: 0, len: 0, buffer: MaybeUninit::uninit() }
    }
    /// How many values fit.
    pub const fn capacity(&self) -> usize {
        N
    }
    /// The number of values.
    pub const fn len(&self) -> usize {
        self.len
    }
    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
    /// Whether no more values fit.
    pub fn is_full(&self) -> bool {
        self.len == N
    }

    /// Adds a value at the back, or gives it back if the queue is full.
    pub fn push_back(&mut self, value: T) -> Result<(), T> {
        if self.len == N {
            return Err(value);
        }
        unsafe { self.slot(self.len).write(value) };
        self.len += 1;
        Ok(())
    }
    /// Adds a value at the front, or gives it back if the queue is full.
    pub fn push_front(&mut self, value: T) -> Result<(), T> {
        if self.len == N {
            return Err(value);
        }
        self.front = (self.front + N - 1) % N;
        self.len += 1;
        unsafe { self.slot(0).write(value) };
        Ok(())
    }
    /// Takes the value at the front.
    pub fn pop_front(&mut self) -> Option<T> {
        if self.len == 0 {
            return None;
        }
        let value = unsafe { self.slot(0).read() };
        self.front = (self.front + 1) % N;
        self.len -= 1;
        Some(value)
    }
    /// Takes the value at the back.
    pub fn pop_back(&mut self) -> Option<T> {
        if self.len == 0 {
            return None;
        }
        self.len -= 1;
        Some(unsafe { self.slot(self.len).read() })
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        while self.pop_front().is_some() {}
        self.front = 0;
    }

    /// The value `index` places from the front.
    pub fn get(&self, index: usize) -> Option<&T> {
        if index < self.len { Some(unsafe { &*self.slot(index) }) } else { None }
    }
    /// The value `index` places from the front, mutably.
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        if index < self.len { Some(unsafe { &mut *self.slot(index) }) } else { None }
    }
    /// The value at the front.
    pub fn front(&self) -> Option<&T> {
        self.get(0)
    }
    /// The value at the front, mutably.
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.get_mut(0)
    }
    /// The value at the back.
    pub fn back(&self) -> Option<&T> {
        self.get(self.len.wrapping_sub(1))
    }
    /// The value at the back, mutably.
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.get_mut(self.len.wrapping_sub(1))
    }
    /// The values before and after the point where the ring wraps around.
    pub fn as_slices(&self) -> (&[T], &[T]) {
        let (first, second) = self.halves();
        (&*first, &*second)
    }
    /// The values before and after the point where the ring wraps around, mutably.
    pub fn as_mut_slices(&mut self) -> (&mut [T], &mut [T]) {
        self.halves()
    }
    /// Borrows each value, from front to back.
    pub fn iter(&self) -> Iter<'_, T> {
        let (first, second) = self.halves();
        first.iter().chain(second.iter())
    }
    /// Borrows each value mutably, from front to back.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        let (first, second) = self.halves();
        first.iter_mut().chain(second.iter_mut())
    }

    fn slot(&self, index: usize) -> *mut T {
        unsafe { (self.buffer.as_ptr() as *mut T).add((self.front + index) % N) }
    }

    fn halves<'a>(&self) -> (&'a mut [T], &'a mut [T]) {
        let first_len = self.len.min(N - self.front);
        unsafe {
            (
                from_raw_parts_mut(self.slot(0), first_len),
                from_raw_parts_mut(self.slot(first_len), self.len - first_len),
            )
        }
    }
}

impl<T, const N: usize> Drop for Deque<T, N> {
    fn drop(&mut self) {
        if core::mem::needs_drop::<T>() {
            self.clear()
        }
    }
}
impl<T, const N: usize> Default for Deque<T, N> {
    fn default() -> Self {
        Self::new()
    }
}
impl<T: Clone, const N: usize> Clone for Deque<T, N> {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.extend(self.iter().cloned());
        copy
    }
}
impl<T, const N: usize> Extend<T> for Deque<T, N> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.push_back(value).ok().unwrap()
        }
    }
}
impl<T: fmt::Debug, const N: usize> fmt::Debug for Deque<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<'a, T, const N: usize> IntoIterator for &'a Deque<T, N> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;
    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}
impl<'a, T, const N: usize> IntoIterator for &'a mut Deque<T, N> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;
    fn into_iter(self) -> IterMut<'a, T> {
        self.iter_mut()
    }
}
impl<T, const N: usize> IntoIterator for Deque<T, N> {
    type Item = T;
    type IntoIter = IntoIter<T, N>;
    fn into_iter(self) -> IntoIter<T, N> {
        IntoIter(self)
    }
}

/// Moves each value out of a queue in turn.
pub struct IntoIter<T, const N: usize>(Deque<T, N>);

impl<T, const N: usize> Iterator for IntoIter<T, N> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.0.pop_front()
    }
}
