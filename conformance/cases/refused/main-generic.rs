//! `main` cannot be generic, or have a `where` clause.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main<T>(_spawner: Spawner)
where
    u8: Copy,
{
}
