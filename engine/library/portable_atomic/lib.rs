//! Atomics for every chip, also one that has no instructions for them.

#[cfg(not(target_has_atomic = "32"))]
mod masked;

pub use core::sync::atomic::*;
#[cfg(not(target_has_atomic = "32"))]
pub use masked::{
    Atomic, AtomicBool, AtomicI8, AtomicI16, AtomicI32, AtomicIsize, AtomicPtr, AtomicU8, AtomicU16, AtomicU32,
    AtomicUsize,
};

/// A `u64` that tasks and interrupts can share.
pub type AtomicU64 = Atomic<u64>;
/// An `i64` that tasks and interrupts can share.
pub type AtomicI64 = Atomic<i64>;
