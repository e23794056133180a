//! A guard can be mapped to a field, and a Mutex that is not shared needs no lock.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::mutex::Mutex;
use embassy_sync::mutex::MutexGuard;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut pair = Mutex::<NoopRawMutex, _>::new((1u8, 'a'));
    pair.get_mut().0 += 1;
    let mut letter = MutexGuard::map(pair.lock().await, |pair| &mut pair.1);
    *letter = 'b';
    info!("{}", pair.try_lock().is_ok());
    drop(letter);
    info!("{}", pair.try_lock().is_ok());
    info!("{}", pair.into_inner());
}
