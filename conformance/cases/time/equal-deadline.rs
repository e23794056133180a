// embassy-playground 1 {"settings":{"tickHz":1000}}
//! Under an alarm driver, an equal deadline makes the integrated queue scan again.
#![no_std]
#![no_main]

use core::future::{poll_fn, ready};
use core::pin::pin;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::select;
use embassy_time::{Duration, Instant, Ticker, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut timer = Timer::after_millis(2);
    let mut ticker = Ticker::every(Duration::from_millis(2));
    select(&mut timer, ready(())).await;
    poll_fn(|cx| {
        critical_section::with(|_| {
            block_for(Duration::from_millis(3));
            let _ = pin!(Timer::at(Instant::from_millis(2))).poll(cx);
            info!("polled");
        });
        Poll::Ready(())
    })
    .await;
    ticker.next().await;
    info!("at {}", Instant::now().as_ticks());
}
