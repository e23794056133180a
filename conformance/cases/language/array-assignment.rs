//! Assigning to an element drops the old one, and leaves the array to drop from its front.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Noisy(u8);

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut array = [Noisy(1), Noisy(2)];
    array[0] = Noisy(3);
    array = [Noisy(4), Noisy(5)];
    array[1] = Noisy(6);
}
