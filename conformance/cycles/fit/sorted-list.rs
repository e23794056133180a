// embassy-playground 1 {"settings":{"tickHz":100,"timeDriver":"systick","scheduler":"priority"}}
//! Tasks that yield under the priority scheduler.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 8)]
async fn yielder() {
    for _ in 0..4 {
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for tasks in [1, 3, 8] {
        Timer::after_ticks(1).await;
        info!("spawning");
        for _ in 0..tasks {
            spawner.spawn(yielder().unwrap());
        }
        for _ in 0..6 {
            yield_now().await;
        }
        info!("done");
    }
}
