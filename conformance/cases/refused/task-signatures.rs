//! Each kind of signature that `#[task]` refuses, in embassy's words.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
fn not_async() {}

#[embassy_executor::task]
async fn generic<T>(_value: u8) {}

#[embassy_executor::task]
async fn bounded()
where
    u8: Copy,
{
}

#[embassy_executor::task]
async extern "C" fn foreign() {}

#[embassy_executor::task]
async fn answers() -> u32 {
    1
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {}
