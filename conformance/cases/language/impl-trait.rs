//! `impl Trait` as an argument and as a result, for iterators, closures and futures.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

fn multiples(of: u32) -> impl Iterator<Item = u32> + Clone {
    (1..).map(move |n| n * of)
}

fn compose(first: impl Fn(u32) -> u32, second: impl Fn(u32) -> u32) -> impl Fn(u32) -> u32 {
    move |n| second(first(n))
}

fn later<T>(value: T, millis: impl Into<u64>) -> impl Future<Output = T> {
    let timer = Timer::after_millis(millis.into());
    async move {
        timer.await;
        value
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let threes = multiples(3).take(3);
    let adjust = compose(|n| n + 1, |n| n * 10);
    info!("{}", threes.clone().sum::<u32>());
    for n in threes {
        let value = later(adjust(n), n).await;
        info!("{} at {}", value, Instant::now().as_ticks());
    }
}
