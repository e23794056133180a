// embassy-playground 2 {"settings":{"tickHz":1000},"until":"1s"}
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::waitqueue::AtomicWaker;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static WAKER: AtomicWaker = AtomicWaker::new();

#[embassy_executor::task]
async fn sleeper() {
    poll_fn(|cx| {
        WAKER.register(cx.waker());
        info!("polled");
        Poll::<()>::Pending
    })
    .await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(sleeper().unwrap());
    Timer::after_millis(5).await;
    WAKER.wake();
    WAKER.wake();
    WAKER.wake();
}
