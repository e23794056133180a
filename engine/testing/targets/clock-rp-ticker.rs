#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let _p = embassy_rp::init(Default::default());
    let t = Instant::now();
    for _ in 0..1000 { Timer::after_micros(100).await; }
    info!("1000 x 100 us took {} ms", t.elapsed().as_millis());
    let t = Instant::now();
    cortex_m::asm::delay(12_500_000);
    info!("delay(12_500_000) took {} ms", t.elapsed().as_millis());
}
