//! Under the integrated queue a Timer cannot be polled with a foreign waker.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_futures::block_on;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    block_on(Timer::after_millis(1));
}
