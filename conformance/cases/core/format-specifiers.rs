//! Width, fill, sign, radix, precision and named arguments, through the `log` crate.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use log::info;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (number, width, name) = (-42_i32, 7, "né");
    info!("[{:5}] [{:<5}] [{:^5}] [{:*>5}] [{:+}] [{:05}]", number, number, number, number, 42, number);
    info!("{:x} {:#X} {:#010b} {:o} {:#06x}", number, 255, 5_u8, 64, 10_u64);
    info!("[{name:>width$}] [{0:.1}] [{0:?}] [{1:.2$}] {{}}", name, 1.23456, 3);
    info!("{:?} {:?} {:?} {:02x?}", 'a', (1, "b\n"), Some(Ok::<_, ()>(())), [10_u8, 11]);
    info!("{:?} {:?} {:5}|", 1..4, (7,), true);
    log::warn!("{value}", value = u64::MAX);
    log::error!("error");
    log::debug!("debug");
    log::trace!("trace");
}
