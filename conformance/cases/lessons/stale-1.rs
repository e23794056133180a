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

static OLD: AtomicWaker = AtomicWaker::new();

#[embassy_executor::task]
async fn job() {
    poll_fn(|cx| Poll::Ready(OLD.register(cx.waker()))).await;
    info!("job ran");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(job().unwrap());
    Timer::after_millis(5).await;
    OLD.wake();
    match job() {
        Ok(token) => spawner.spawn(token),
        Err(_) => info!("Busy"),
    }
}
