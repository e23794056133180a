// embassy-playground 1 {"settings":{"tickHz":1000}}
//! Setting a timer rescans the queue, which wakes other overdue tasks even while the alarm is masked.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::pin::Pin;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn sleeper() {
    Timer::after_millis(2).await;
    info!("sleeper at {}", Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(sleeper().unwrap());
    Timer::after_millis(1).await;
    let mut timer = Timer::after_millis(20);
    poll_fn(|cx| {
        critical_section::with(|_| {
            block_for(Duration::from_millis(4));
            info!("before the poll");
            let _ = Pin::new(&mut timer).poll(cx);
            info!("after the poll");
        });
        Poll::Ready(())
    })
    .await;
    timer.await;
}
