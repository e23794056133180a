//! Atomics for every chip, also one that has no instructions for them.

pub use core::sync::atomic::*;

/// A `u64` that tasks and interrupts can share.
pub type AtomicU64 = Atomic<u64>;
/// An `i64` that tasks and interrupts can share.
pub type AtomicI64 = Atomic<i64>;
