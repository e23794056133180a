//! An InterruptExecutor has no spawner until it is started.
#![no_std]
#![no_main]

use embassy_executor::{InterruptExecutor, Spawner};
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    HIGH.spawner();
}
