// embassy-playground 1 {"settings":{"tickHz":1000,"timerQueue":"generic"}}
//! The generic queue scans again only for a deadline that is strictly earlier.
#![no_std]
#![no_main]

use core::future::{poll_fn, ready};
use core::pin::pin;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::select;
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    select(Timer::at(Instant::from_millis(2)), ready(())).await;
    poll_fn(|cx| {
        critical_section::with(|_| {
            block_for(Duration::from_millis(3));
            let _ = pin!(Timer::at(Instant::from_millis(2))).poll(cx);
            info!("polled");
        });
        Poll::Ready(())
    })
    .await;
}
