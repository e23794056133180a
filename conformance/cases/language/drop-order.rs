//! Locals drop in reverse, fields and elements in order, and an overwritten value at once.
#![no_std]
#![no_main]

use core::mem::ManuallyDrop;
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Noisy(u8);

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

struct Outer {
    _first: Noisy,
    _rest: [Option<Noisy>; 2],
}

impl Drop for Outer {
    fn drop(&mut self) {
        info!("outer");
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _outer = Outer { _first: Noisy(1), _rest: [Some(Noisy(2)), Some(Noisy(3))] };
    let _ = Noisy(4);
    let mut slot = Noisy(5);
    slot = Noisy(slot.0 + 1);
    let slot = Noisy(slot.0 + 1);
    let pair = (Noisy(8), Noisy(9));
    drop(pair.0);
    core::mem::forget(Noisy(10));
    let _kept = ManuallyDrop::new(Noisy(11));
    for item in [Noisy(12), Noisy(13), Noisy(14)] {
        if item.0 == 13 {
            break;
        }
    }
    info!("end with {}", slot.0);
}
