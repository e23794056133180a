//! The playground's own: the time that a `Duration` was asked to be, so that rounding can be told from lateness.
//! A `Duration` has no room for that, so the latest request for each number of ticks is kept aside.

use core::intrinsics::{bookkeeping, generic_static};

use crate::{Duration, TICK_HZ};

/// `asked / per_second` seconds came to so many ticks.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    ticks: u64,
    pub(crate) asked: u64,
    pub(crate) per_second: u64,
}

const KEPT: usize = 31;

const fn place_for(ticks: u64) -> *mut Request {
    unsafe { (generic_static::<[Request; KEPT]>() as *mut Request).add(ticks as usize % KEPT) }
}

pub(crate) const fn rounded(ticks: u64, asked: u64, per_second: u64) -> Duration {
    bookkeeping(true);
    unsafe { *place_for(ticks) = Request { ticks, asked, per_second } };
    bookkeeping(false);
    Duration { ticks }
}

pub(crate) fn request_for(Duration { ticks }: Duration) -> Request {
    bookkeeping(true);
    let kept = unsafe { *place_for(ticks) };
    let request = if kept.ticks == ticks && kept.per_second != 0 {
        kept
    } else {
        Request { ticks, asked: ticks, per_second: TICK_HZ }
    };
    bookkeeping(false);
    request
}
