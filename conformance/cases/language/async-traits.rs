//! Async functions in traits, async closures, and `IntoFuture`.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

trait Bus {
    async fn transfer(&mut self, byte: u8) -> u8;

    async fn twice(&mut self, byte: u8) -> u8 {
        let reply = self.transfer(byte).await;
        self.transfer(reply).await
    }
}

struct Adder(u8);

impl Bus for Adder {
    async fn transfer(&mut self, byte: u8) -> u8 {
        Pause(2).await;
        self.0 += 1;
        byte + self.0
    }
}

struct Pause(u64);

impl IntoFuture for Pause {
    type Output = ();
    type IntoFuture = Timer;

    fn into_future(self) -> Timer {
        Timer::after_millis(self.0)
    }
}

async fn retry(mut attempt: impl AsyncFnMut(u8) -> bool) -> u8 {
    let mut tries = 0;
    while !attempt(tries).await {
        tries += 1;
    }
    tries
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut bus = Adder(0);
    let tries = retry(async |n| bus.twice(n).await > 10).await;
    info!("{} {} at {}", tries, bus.0, Instant::now().as_ticks());
}
