// Expected: "woke at 100 ms, high=false". InputFuture has no Drop and new() only ORs bits into INTE (write_set), so the cancelled LevelLow is still on and ends the next wait (embassy-rp/src/gpio.rs InputFuture::new, irq_handler). Run: --press PIN_2@100ms-300ms
#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
use embassy_rp::gpio::*;
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let p = embassy_rp::init(Default::default());
    let mut b = Input::new(p.PIN_2, Pull::Up);
    let _ = with_timeout(Duration::from_millis(10), b.wait_for_low()).await;
    b.wait_for_rising_edge().await;
    info!("woke at {} ms, high={}", Instant::now().as_millis(), b.is_high());
}
