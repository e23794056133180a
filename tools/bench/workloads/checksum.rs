//! A CRC-32 of 200,000 bytes, a bit at a time: arithmetic, with no executor to speak of.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut crc = u32::MAX;
    for byte in 0..200_000u32 {
        crc ^= byte & 0xff;
        for _ in 0..8 {
            crc = if crc & 1 == 1 { (crc >> 1) ^ 0xedb8_8320 } else { crc >> 1 };
        }
    }
    info!("crc {}", !crc);
}
