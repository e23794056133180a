//! `select_slice` only borrows, so its losers go on; an empty select never ends.
#![no_std]
#![no_main]

use core::pin::pin;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::{select_array, select_slice};
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut timers = pin!([Timer::after_millis(7), Timer::after_millis(3)]);
    let ((), index) = select_slice(timers.as_mut()).await;
    info!("{} at {}", index, Instant::now().as_ticks());
    (&mut timers[0]).await;
    info!("the other at {}", Instant::now().as_ticks());
    select_array::<Timer, 0>([]).await;
    info!("not reached");
}
