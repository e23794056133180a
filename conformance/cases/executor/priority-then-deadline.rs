// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick","scheduler":"priority-deadline"}}
//! With both schedulers, the deadline only settles a tie of priorities.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 4)]
async fn worker(priority: u8, deadline: u64) {
    info!("priority {}, deadline {}", priority, deadline);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for (priority, deadline) in [(1, 30), (0, 1), (2, 99), (1, 20)] {
        let token = worker(priority, deadline).unwrap();
        token.metadata().set_priority(priority);
        token.metadata().set_deadline(deadline);
        spawner.spawn(token);
    }
}
