// embassy-playground 1 {"settings":{"tickHz":100,"timeDriver":"systick"}}
//! Tasks that only yield, alone and in a batch.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 4)]
async fn yielder(rounds: u32) {
    for _ in 0..rounds {
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for (tasks, rounds) in [(1, 0), (4, 0), (1, 1), (1, 30), (4, 8)] {
        Timer::after_millis(1).await;
        info!("spawning");
        for _ in 0..tasks {
            spawner.spawn(yielder(rounds).unwrap());
        }
        info!("spawned");
        for _ in 0..=rounds {
            yield_now().await;
        }
        info!("done");
    }
}
