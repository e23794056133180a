//! Ways for tasks and interrupts to share data and wake each other.

pub mod blocking_mutex;
pub mod channel;
mod debug;
mod guarded;
pub mod lazy_lock;
pub mod mutex;
pub mod once_lock;
pub mod pipe;
pub mod priority_channel;
pub mod pubsub;
mod queue;
pub mod rwlock;
pub mod semaphore;
pub mod signal;
pub mod waitqueue;
pub mod watch;
pub mod zerocopy_channel;
