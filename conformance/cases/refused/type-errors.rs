//! A wrong type, a wrong number of arguments, a forgotten `.await` and a spawn without `unwrap`.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn worker() {}

async fn read() -> u8 {
    1
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let millis = 5_u32;
    Timer::after_millis(millis).await;
    Timer::after_secs(1, 2).await;
    let _value: u8 = read();
    spawner.spawn(worker());
}
