// embassy-playground 1 {"settings":{"tickHz":1000,"scheduler":"priority"},"until":"20ms"}
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicBool, Ordering};
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

static MEASURED: AtomicBool = AtomicBool::new(false);

#[embassy_executor::task]
async fn urgent() {
    for _ in 0..5 {
        if MEASURED.load(Ordering::Relaxed) {
            info!("got it");
            return;
        }
        embassy_futures::yield_now().await;
    }
    info!("gave up");
}

#[embassy_executor::task]
async fn sensor() {
    MEASURED.store(true, Ordering::Relaxed);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(sensor().unwrap());
    let token = urgent().unwrap();
    token.metadata().set_priority(5);
    spawner.spawn(token);
}
