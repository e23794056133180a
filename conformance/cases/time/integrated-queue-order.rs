//! Timers due together are woken newest first and so polled oldest first; an update keeps an entry's place.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer, with_deadline};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 3)]
async fn sleeper(name: char, start: u64) {
    Timer::after_millis(start).await;
    let _ = with_deadline(Instant::from_millis(20), Timer::after_millis(50)).await;
    info!("{}", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(sleeper('A', 2).unwrap());
    spawner.spawn(sleeper('B', 3).unwrap());
    spawner.spawn(sleeper('C', 1).unwrap());
}
