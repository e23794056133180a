//! `main` must be async.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
fn main(_spawner: Spawner) {}
