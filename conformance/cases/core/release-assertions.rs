//! As in a release build, `debug_assert!` is left out; defmt's `assert_eq!` prints both sides.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    debug_assert!(false);
    defmt::debug_assert_eq!(1, 2);
    info!("{}", cfg!(debug_assertions));
    defmt::assert_eq!(1, 2, "after {} tries", 3);
}
