//! How many cycles late a task wakes on an executor that it shares with a busy one.
#![no_std]
#![no_main]

use cortex_m::peripheral::SYST;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn high() {
    let (mut least, mut most) = (u64::MAX, 0);
    for _ in 0..20 {
        let due = Instant::now() + Duration::from_millis(7);
        Timer::at(due).await;
        let (now, current) = (Instant::now(), SYST::get_current());
        // In cycles of 4 MHz, whatever clock SysTick counts.
        let reload = SYST::get_reload();
        let late = (now - due).as_ticks() * 4000 + u64::from((reload - current) * 4000 / (reload + 1));
        (least, most) = (least.min(late), most.max(late));
    }
    info!("{} to {} cycles late", least, most);
}

#[embassy_executor::task]
async fn low() {
    loop {
        block_for(Duration::from_millis(30));
        Timer::after_millis(1).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(high().unwrap());
    spawner.spawn(low().unwrap());
}
