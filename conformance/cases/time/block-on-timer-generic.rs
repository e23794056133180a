// embassy-playground 1 {"settings":{"tickHz":1000,"timerQueue":"generic"}}
//! The generic queue takes any waker, so `block_on` can spin on a Timer.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::block_on;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    block_on(Timer::after_millis(4));
    info!("at {}", Instant::now().as_ticks());
}
