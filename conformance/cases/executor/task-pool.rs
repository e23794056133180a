//! A `TaskPool` and `AvailableTask` are what `#[task]` is made of.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_executor::raw::TaskStorage;
use embassy_executor::raw::{AvailableTask, TaskPool};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static TIMERS: TaskPool<Timer, 2> = TaskPool::new();
static SINGLE: TaskStorage<Timer> = TaskStorage::new();

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for ticks in 1..4 {
        match TIMERS.spawn(|| Timer::after_ticks(ticks)) {
            Ok(token) => spawner.spawn(token),
            Err(_) => info!("no slot for {}", ticks),
        }
    }
    let claimed = AvailableTask::claim(&SINGLE).unwrap();
    info!("claimed twice: {}", AvailableTask::claim(&SINGLE).is_some());
    spawner.spawn(claimed.initialize(|| Timer::after_ticks(1)));
}
