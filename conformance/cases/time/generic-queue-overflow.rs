// embassy-playground 1 {"settings":{"tickHz":10,"timeDriver":"systick","timerQueue":"generic"}}
//! A full generic queue evicts its last entry and wakes it early.
#![no_std]
#![no_main]

use core::future::pending;
use embassy_executor::Spawner;
use embassy_futures::select::select;
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 65)]
async fn sleeper() {
    select(Timer::after_secs(5), yield_now()).await;
    select(pending::<()>(), pending::<()>()).await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for _ in 0..65 {
        spawner.spawn(sleeper().unwrap());
    }
}
