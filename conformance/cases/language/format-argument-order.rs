//! Format arguments are evaluated once each, in the order written, however the placeholders use them.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

fn noisy(value: usize) -> usize {
    log::info!("evaluating {}", value);
    value
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let width = 6;
    log::info!("{1} {0} {1} {last}", noisy(1), noisy(2), last = noisy(3));
    log::info!("[{:1$}] [{:<width$}] [{width:}>4}]", noisy(4), noisy(5));
    log::info!("[{:.*}] [{1:08.2$}] {{}}", noisy(2), 1.23456, 3);
    log::info!(concat!("{}", "-", 1), "joined \
        line");
    defmt::info!("{1} {0=usize:#x} {1}", noisy(255), noisy(6));
    defmt::info!("{0=0..4} {0=4..8:b}", 0xa5u8);
}
