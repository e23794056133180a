//! A reference from a Mutex's guard ends with the guard.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::mutex::Mutex;
use {defmt_rtt as _, panic_probe as _};

static S: Mutex<CriticalSectionRawMutex, u32> = Mutex::new(1);

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let r: &mut u32;
    {
        let mut g = S.lock().await;
        r = &mut *g;
    }
    *r += 1;
    info!("{}", *r);
}
