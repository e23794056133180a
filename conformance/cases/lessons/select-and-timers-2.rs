// embassy-playground 2 {"settings":{"tickHz":1000},"until":"100ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::{Either, select};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let timeout = Timer::after_millis(10);
    let work = Timer::after_millis(10);
    match select(work, timeout).await {
        Either::First(()) => info!("finished"),
        Either::Second(()) => info!("timed out"),
    }
}
