//! `.await` needs an async function.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

fn pause() {
    yield_now().await
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    pause();
}
