//! SysTick's current value counts down through each tick.
#![no_std]
#![no_main]

use cortex_m::peripheral::SYST;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    Timer::after_millis(3).await;
    let first = SYST::get_current();
    cortex_m::asm::delay(50);
    let second = SYST::get_current();
    info!("early in the tick: {}, falling: {}", first > SYST::get_reload() / 4 * 3, second < first);
}
