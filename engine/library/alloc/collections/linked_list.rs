//! A queue with a block for each value.

use crate::boxed::Box;
use crate::heap;
use core::marker::PhantomData;
use core::mem;
use core::ptr::NonNull;

type Link<T> = Option<NonNull<Node<T>>>;

/// Indexes into a pair of links.
const FRONT: usize = 0;
const BACK: usize = 1;

struct Node<T> {
    neighbours: [Link<T>; 2],
    value: T,
}

fn node<'a, T>(link: Link<T>) -> Option<&'a mut Node<T>> {
    link.map(|mut node| unsafe { node.as_mut() })
}

/// A run of nodes.
struct Stretch<T> {
    ends: [Link<T>; 2],
    len: usize,
}

impl<T> Stretch<T> {
    fn copy(&self) -> Self {
        Stretch { ends: self.ends, len: self.len }
    }
    /// Leaves out the node at one end.
    fn step<'a>(&mut self, end: usize) -> Option<&'a mut Node<T>> {
        self.len = self.len.checked_sub(1)?;
        node(self.ends[end]).inspect(|node| self.ends[end] = node.neighbours[1 - end])
    }
}

/// A queue whose values point at their neighbours.
pub struct LinkedList<T>(Stretch<T>);

unsafe impl<T: Send> Send for Stretch<T> {}
unsafe impl<T: Sync> Sync for Stretch<T> {}

impl<T> LinkedList<T> {
    /// An empty list.
    pub const fn new() -> Self {
        LinkedList(Stretch { ends: [None, None], len: 0 })
    }
    /// The number of values.
    pub fn len(&self) -> usize {
        self.0.len
    }
    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.0.len == 0
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        *self = Self::new()
    }
    /// Whether any value equals this one.
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|each| each == value)
    }
    /// Adds a value at the front.
    pub fn push_front(&mut self, value: T) {
        self.push(FRONT, value);
    }
    /// Adds a value at the back.
    pub fn push_back(&mut self, value: T) {
        self.push(BACK, value);
    }
    /// Adds a value at the front, and borrows it.
    pub fn push_front_mut(&mut self, value: T) -> &mut T {
        self.push(FRONT, value)
    }
    /// Adds a value at the back, and borrows it.
    pub fn push_back_mut(&mut self, value: T) -> &mut T {
        self.push(BACK, value)
    }
    /// Takes the value at the front.
    pub fn pop_front(&mut self) -> Option<T> {
        self.pop(FRONT)
    }
    /// Takes the value at the back.
    pub fn pop_back(&mut self) -> Option<T> {
        self.pop(BACK)
    }
    /// The value at the front.
    pub fn front(&self) -> Option<&T> {
        self.iter().next()
    }
    /// The value at the front, mutably.
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.iter_mut().next()
    }
    /// The value at the back.
    pub fn back(&self) -> Option<&T> {
        self.iter().next_back()
    }
    /// The value at the back, mutably.
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.iter_mut().next_back()
    }
    /// Borrows each value, from front to back.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter(self.0.copy(), PhantomData)
    }
    /// Borrows each value mutably, from front to back.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut(self.0.copy(), PhantomData)
    }
    /// Moves all of `other`'s values to the back.
    pub fn append(&mut self, other: &mut Self) {
        while let Some(moved) = other.unlink(FRONT) {
            self.link(BACK, moved)
        }
    }
    /// Takes the values from `at` on.
    pub fn split_off(&mut self, at: usize) -> Self {
        assert!(at <= self.len(), "Cannot split off at a nonexistent index");
        let mut rest = Self::new();
        while self.len() > at {
            rest.link(FRONT, self.unlink(BACK).unwrap())
        }
        rest
    }

    fn push(&mut self, end: usize, value: T) -> &mut T {
        let mut added = heap::store(Node { neighbours: [None, None], value });
        self.link(end, added);
        unsafe { &mut added.as_mut().value }
    }
    fn pop(&mut self, end: usize) -> Option<T> {
        Some(unsafe { Box::from_raw(self.unlink(end)?.as_ptr()) }.value)
    }
    fn link(&mut self, end: usize, mut added: NonNull<Node<T>>) {
        let old = mem::replace(&mut self.0.ends[end], Some(added));
        unsafe { added.as_mut().neighbours[1 - end] = old };
        *self.outward_link(old, end) = Some(added);
        self.0.len += 1
    }
    fn unlink(&mut self, end: usize) -> Link<T> {
        let taken = self.0.step(end)?;
        *self.outward_link(taken.neighbours[1 - end].take(), end) = None;
        Some(NonNull::from(taken))
    }
    /// What points towards `end` from a node, or from the list's other end if there is no node.
    fn outward_link(&mut self, from: Link<T>, end: usize) -> &mut Link<T> {
        match node(from) {
            Some(node) => &mut node.neighbours[end],
            None => &mut self.0.ends[1 - end],
        }
    }
}

super::double_ended!(LinkedList);

impl<T> FromIterator<T> for LinkedList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut list = Self::new();
        list.extend(values);
        list
    }
}
unsafe impl<#[may_dangle] T> Drop for LinkedList<T> {
    fn drop(&mut self) {
        while self.pop_front().is_some() {}
    }
}

macro_rules! iterators {
    ($($(#[$help:meta])* $Name:ident [$($mutable:tt)?])*) => {$(
        $(#[$help])*
        pub struct $Name<'a, T>(Stretch<T>, PhantomData<&'a $($mutable)? T>);

        impl<'a, T> Iterator for $Name<'a, T> {
            type Item = &'a $($mutable)? T;
            fn next(&mut self) -> Option<Self::Item> {
                Some(&$($mutable)? self.0.step(FRONT)?.value)
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len, Some(self.0.len))
            }
        }
        impl<T> DoubleEndedIterator for $Name<'_, T> {
            fn next_back(&mut self) -> Option<Self::Item> {
                Some(&$($mutable)? self.0.step(BACK)?.value)
            }
        }
        impl<T> ExactSizeIterator for $Name<'_, T> {}
    )*};
}
iterators! {
    /// Borrows each value of a list.
    Iter []
    /// Borrows each value of a list mutably.
    IterMut [mut]
}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Iter(self.0.copy(), PhantomData)
    }
}
