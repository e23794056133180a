// embassy-playground 2 {"settings":{"tickHz":1000},"until":"100ms"}
//! Three workers keep the executor busy. With the feature `priority`, `urgent` goes ahead of them.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::{Duration, Ticker, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn urgent() {
    let mut ticker = Ticker::every(Duration::from_millis(29));
    loop {
        ticker.next().await;
        info!("urgent");
    }
}

#[embassy_executor::task(pool_size = 3)]
async fn worker(_name: char) {
    loop {
        block_for(Duration::from_millis(4));
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for name in ['A', 'B', 'C'] {
        spawner.spawn(worker(name).unwrap());
    }
    let token = urgent().unwrap();
    #[cfg(feature = "priority")]
    token.metadata().set_priority(1);
    spawner.spawn(token);
}
