//! A reference to a static mut is denied.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

static mut N: u32 = 0;

#[embassy_executor::task]
async fn w(n: &'static mut u32) {
    *n += 1;
    info!("{}", *n);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(w(unsafe { &mut N }).unwrap());
}
