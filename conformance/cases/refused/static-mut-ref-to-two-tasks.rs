//! What a StaticCell gives can be lent mutably to only one task.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

static B: StaticCell<[u8; 4]> = StaticCell::new();

#[embassy_executor::task(pool_size = 2)]
async fn w(b: &'static mut [u8; 4]) {
    b[0] += 1;
    info!("{}", b[0]);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let b = B.init([0; 4]);
    spawner.spawn(w(b).unwrap());
    spawner.spawn(w(b).unwrap());
}
