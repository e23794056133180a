// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick","scheduler":"priority"}}
//! The priority scheduler polls the highest first, and a tie goes behind its equals.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{Metadata, Spawner};
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 4)]
async fn worker(name: char) {
    for round in 0..2 {
        info!("{}{} at priority {}", name, round, Metadata::for_current_task().await.priority());
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for (name, priority) in [('A', 1), ('B', 3), ('C', 1), ('D', 1)] {
        let token = worker(name).unwrap();
        token.metadata().set_priority(priority);
        spawner.spawn(token);
    }
}
