//! Log lines with more and more arguments.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for n in 0..2_u32 {
        Timer::after_millis(1).await;
        info!("none");
        info!("{}", n);
        info!("{} {}", n, true);
        info!("{} {} {}", n, 'c', u64::from(n));
        info!("{} {}", "text", Some(n));
        info!("end");
    }
}
