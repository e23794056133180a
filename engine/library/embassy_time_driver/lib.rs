//! The clock and the timer queue that `embassy_time` stands on.

use core::intrinsics;
use core::task::Waker;

use embassy_executor::raw::{task_from_waker, try_task_from_waker};

/// Ticks in a second.
pub const TICK_HZ: u64 = intrinsics::tick_hz();

/// Ticks since the start.
pub fn now() -> u64 {
    intrinsics::shared_access();
    read_clock()
}

/// `now`, for a Timer of so many ticks that stands for `asked / per_second` seconds.
#[doc(hidden)]
pub fn now_for_timer(ticks: u64, asked: u64, per_second: u64) -> u64 {
    intrinsics::shared_access();
    read_clock_for_timer(ticks, asked, per_second)
}

/// Asks for a wake at tick `at`. The queue keeps one deadline for each task: the earliest.
pub fn schedule_wake(at: u64, waker: &Waker) {
    match try_task_from_waker(waker) {
        Some(task) => schedule_task(task.index(), at),
        None => schedule_foreign(at, waker),
    }
}

fn schedule_foreign(at: u64, waker: &Waker) {
    if !has_generic_queue() {
        // The integrated queue lives in the tasks' headers, so it panics here.
        task_from_waker(waker);
    }
    if waker.will_wake(Waker::noop()) { schedule_nobody(at) } else { refuse_foreign_waker() }
}

/// Spins until tick `at`.
#[doc(hidden)]
#[native]
pub fn block_until(at: u64);

#[native]
fn read_clock() -> u64;
#[native]
fn read_clock_for_timer(ticks: u64, asked: u64, per_second: u64) -> u64;
#[native]
fn has_generic_queue() -> bool;
#[native]
fn schedule_task(task: u32, at: u64);
#[native]
fn schedule_nobody(at: u64);
#[native]
fn refuse_foreign_waker();
