#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let _p = embassy_nrf::init(Default::default());
    Timer::after_ticks(10).await;
    let t = Instant::now();
    for _ in 0..100 { Timer::after_ticks(2).await; }
    info!("100 x 2 ticks took {} ticks", t.elapsed().as_ticks());
}
