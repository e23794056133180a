//! Prints the bus cycles from a tick to the end of a log line, whose time stamp is taken a little sooner.
#![no_std]
#![no_main]

use cortex_m::peripheral::SYST;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    Timer::after_millis(1).await;
    info!("stamped");
    let current = SYST::get_current();
    info!("{}", SYST::get_reload() - current);
}
