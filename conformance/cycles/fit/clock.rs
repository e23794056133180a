//! Reading the clock, and the end of `block_for`.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for rounds in [1, 10, 40] {
        block_for(Duration::from_ticks(1));
        info!("unblocked");
        let mut latest = Instant::MIN;
        for _ in 0..rounds {
            latest = latest.max(Instant::now());
        }
        info!("{}", latest.as_ticks());
    }
}
