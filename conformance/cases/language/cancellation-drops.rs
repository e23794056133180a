//! A cancelled future drops just what is alive at the await where it rests.
#![no_std]
#![no_main]

use core::pin::pin;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::{poll_once, yield_now};
use {defmt_rtt as _, panic_probe as _};

struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

async fn consume(_value: Noisy) {
    yield_now().await
}

async fn work(argument: Noisy) {
    let _first = Noisy("first");
    {
        let _inner = Noisy("inner");
        yield_now().await;
    }
    consume(argument).await;
    let _pair = (Noisy("half of a tuple"), yield_now().await);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for polls in 0..5 {
        info!("after {} polls", polls);
        let mut future = pin!(work(Noisy("argument")));
        for _ in 0..polls {
            let _ = poll_once(future.as_mut());
        }
    }
}
