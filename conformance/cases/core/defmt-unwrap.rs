//! defmt's `unwrap!` passes a value through, and its `panic!` formats as defmt does.
#![no_std]
#![no_main]

use defmt::unwrap;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let value = unwrap!("12".parse::<u8>().ok());
    defmt::assert_eq!(value, 12);
    defmt::panic!("gave up at {}", Some(value));
}
