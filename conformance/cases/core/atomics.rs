//! Atomics return the old value, and wrap without panicking.
#![no_std]
#![no_main]

use core::sync::atomic::Ordering::{Relaxed, SeqCst};
use core::sync::atomic::{AtomicBool, AtomicI32, AtomicU8};
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

static SMALL: AtomicU8 = AtomicU8::new(250);
static SIGNED: AtomicI32 = AtomicI32::new(-1);
static FLAG: AtomicBool = AtomicBool::new(false);

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    info!("{} {} {}", SMALL.fetch_add(10, Relaxed), SMALL.fetch_sub(5, Relaxed), SMALL.swap(0b1100, Relaxed));
    info!(
        "{} {} {}",
        SMALL.fetch_and(6, Relaxed),
        SMALL.fetch_or(1, Relaxed),
        SMALL.fetch_xor(0xff, Relaxed)
    );
    info!("{} {}", SIGNED.fetch_max(3, SeqCst), SIGNED.fetch_min(-8, SeqCst));
    info!("{}", SIGNED.fetch_update(SeqCst, SeqCst, |n| n.checked_mul(2)));
    for _ in 0..2 {
        info!("{}", FLAG.compare_exchange(false, true, SeqCst, Relaxed));
    }
    info!("{} {} {}", SMALL.load(Relaxed), SIGNED.load(Relaxed), FLAG.fetch_xor(true, Relaxed));
}
