//! A task that wakes itself, once or twice, is polled once more.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn restless() {
    let mut polls = 0;
    poll_fn(|cx| {
        polls += 1;
        info!("poll {}", polls);
        if polls == 3 {
            return Poll::Ready(());
        }
        for _ in 0..polls {
            cx.waker().wake_by_ref();
        }
        Poll::Pending
    })
    .await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(restless().unwrap());
}
