//! Six clients update a table under a mutex, with a timeout on each lock, and signal a monitor.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::mutex::Mutex;
use embassy_sync::signal::Signal;
use embassy_time::{Duration, with_timeout};
use {defmt_rtt as _, panic_probe as _};

const CLIENTS: u32 = 6;
const ROUNDS: u32 = 10_000;

static TABLE: Mutex<CriticalSectionRawMutex, [u32; 8]> = Mutex::new([0; 8]);
static CHANGED: Signal<CriticalSectionRawMutex, u32> = Signal::new();

#[embassy_executor::task(pool_size = 6)]
async fn client(id: u32) {
    for round in 0..ROUNDS {
        let mut table = with_timeout(Duration::from_secs(500), TABLE.lock()).await.unwrap();
        table[((id + round) % 8) as usize] += 1;
        yield_now().await;
        CHANGED.signal(table.iter().sum());
        drop(table);
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for id in 0..CLIENTS {
        spawner.spawn(client(id).unwrap());
    }
    while CHANGED.wait().await < CLIENTS * ROUNDS {}
    info!("table {}", *TABLE.lock().await);
}
