// embassy-playground 1 {"settings":{"tickHz":100,"timeDriver":"systick"}}
//! Two waiters for a Mutex evict each other, and the unlock wakes the last to register.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::mutex::Mutex;
use {defmt_rtt as _, panic_probe as _};

static SHARED: Mutex<ThreadModeRawMutex, ()> = Mutex::new(());

#[embassy_executor::task(pool_size = 3)]
async fn user(name: char) {
    let _guard = SHARED.lock().await;
    info!("{} has it", name);
    for _ in 0..3 {
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for name in ['A', 'B', 'C'] {
        spawner.spawn(user(name).unwrap());
    }
}
