//! `block_on` spins through yields without letting another task run, and `poll_once` tries once.
#![no_std]
#![no_main]

use core::future::ready;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::{block_on, poll_once, yield_now};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn bystander() {
    info!("bystander");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(bystander().unwrap());
    let value = block_on(async {
        yield_now().await;
        yield_now().await;
        5
    });
    info!("{}", value);
    info!("{} {}", poll_once(yield_now()).is_pending(), poll_once(ready(1)) == Poll::Ready(1));
}
