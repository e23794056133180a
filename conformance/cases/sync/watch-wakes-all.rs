//! Every send to a Watch wakes all its waiters, even with an equal value; a slow one sees only the last.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::watch::Watch;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static LEVEL: Watch<CriticalSectionRawMutex, u8, 2> = Watch::new();

#[embassy_executor::task(pool_size = 2)]
async fn watcher(pause: u64) {
    let mut receiver = LEVEL.receiver().unwrap();
    loop {
        info!("{} saw {}", pause, receiver.changed().await);
        Timer::after_millis(pause).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(watcher(1).unwrap());
    spawner.spawn(watcher(7).unwrap());
    let sender = LEVEL.sender();
    for level in [1, 1, 2, 3] {
        Timer::after_millis(3).await;
        sender.send(level);
    }
    info!("a third receiver: {}", LEVEL.receiver().is_some());
}
