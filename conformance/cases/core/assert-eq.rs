//! A failed `assert_eq!` prints both sides.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_time::Instant;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let now = Instant::now().as_ticks();
    assert!(now < 5, "too late: {now}");
    assert_ne!(now, 9);
    assert_eq!(Some(now), Some(1), "after {} tries", 2);
}
