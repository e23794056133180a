// embassy-playground 2 {"settings":{"tickHz":1000},"until":"100ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_futures::select::select;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

async fn measure(channel: u8, ms: u64) -> u8 {
    Timer::after_millis(ms).await;
    channel * 10
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let both = join(measure(1, 10), measure(2, 20));
    let first = select(both, Timer::after_millis(50)).await;
    info!("in time: {}", first.is_first());
}
