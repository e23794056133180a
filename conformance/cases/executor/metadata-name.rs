//! A task's name is set through its token or from inside, and is cleared when its slot is claimed again.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{Metadata, Spawner};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn named() {
    let metadata = Metadata::for_current_task().await;
    info!("{}", metadata.name());
    metadata.set_name("renamed");
    info!("{}", metadata.name());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let token = named().unwrap();
    token.metadata().set_name("given");
    spawner.spawn(token);
    Timer::after_millis(1).await;
    spawner.spawn(named().unwrap());
}
