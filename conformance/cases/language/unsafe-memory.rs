//! `static mut`, raw pointers, `UnsafeCell` and `MaybeUninit`.
#![no_std]
#![no_main]

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

static mut COUNTS: [u32; 3] = [0; 3];

struct Shared(UnsafeCell<MaybeUninit<u64>>);

unsafe impl Sync for Shared {}

static SHARED: Shared = Shared(UnsafeCell::new(MaybeUninit::uninit()));

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    unsafe {
        COUNTS[1] += 5;
        let first = &raw mut COUNTS as *mut u32;
        first.add(2).write_volatile(*first.add(1) * 2);
        let copy = COUNTS;
        (*SHARED.0.get()).write(1 << 40);
        info!("{} {}", copy, (*SHARED.0.get()).assume_init());
    }
    info!("{} {}", size_of::<u16>(), size_of::<[u64; 3]>());
}
