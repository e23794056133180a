//! A `match` must cover every variant.
#![no_std]
#![no_main]

use core::future::ready;
use embassy_executor::Spawner;
use embassy_futures::select::{Either, select};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    match select(ready(1), ready(2)).await {
        Either::First(_) => {}
    }
}
