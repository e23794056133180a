//! A call that finds the pool full drops its arguments at once; a task drops them when it ends.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

struct Noisy(u8);

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

#[embassy_executor::task]
async fn owner(_first: Noisy, _second: Noisy) {
    yield_now().await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(owner(Noisy(1), Noisy(2)).unwrap());
    info!("busy: {}", owner(Noisy(3), Noisy(4)).is_err());
}
