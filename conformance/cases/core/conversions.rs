//! Conversions that can fail, and how their errors print.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::mutex::Mutex;
use embassy_time::Duration;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    log::info!("{:?} {:?} {:?}", "x".parse::<u8>(), "".parse::<i8>(), "-0".parse::<u8>());
    log::info!("{:?} {:?} {:?}", "+5".parse::<i8>(), "1e3".parse::<f32>(), "true".parse::<bool>());
    log::info!("{:#x} {:?}", f32::NAN.to_bits(), 1.0_f64.total_cmp(&f64::NAN));
    log::info!(
        "{:?} {:?} {:?}",
        u8::try_from(300_u32),
        char::try_from(0xd800_u32),
        <[u8; 2]>::try_from(&[1][..])
    );
    log::info!(
        "{:?} {:?}",
        Duration::try_from(core::time::Duration::from_micros(2500)),
        core::time::Duration::from(Duration::from_ticks(3))
    );
    let mutex = Mutex::<NoopRawMutex, u8>::from(1);
    log::info!("{:?}", mutex);
    let guard = mutex.lock().await;
    log::info!("{:?} {:?}", mutex, guard);
}
