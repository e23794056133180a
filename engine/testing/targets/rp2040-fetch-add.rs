#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
static N: AtomicU32 = AtomicU32::new(0);
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let _p = embassy_rp::init(Default::default());
    N.fetch_add(1, Relaxed);
    unsafe { cortex_m::register::basepri::write(0x40) };
    info!("ran");
}
