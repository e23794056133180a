// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick","scheduler":"deadline"}}
//! The deadline scheduler polls the earliest deadline first, and a task without one last.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{Metadata, Spawner};
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 3)]
async fn worker(name: char, step: u64) {
    let metadata = Metadata::for_current_task().await;
    for _ in 0..3 {
        info!("{} due {}", name, metadata.deadline());
        metadata.increment_deadline(step);
        yield_now().await;
    }
    metadata.unset_deadline();
    yield_now().await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    Timer::after_millis(2).await;
    let first = worker('A', 10).unwrap();
    first.metadata().set_deadline(5);
    spawner.spawn(first);
    let second = worker('B', 4).unwrap();
    second.metadata().set_deadline_after(6);
    spawner.spawn(second);
    spawner.spawn(worker('C', 1).unwrap());
}
