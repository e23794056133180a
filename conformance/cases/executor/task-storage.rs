//! `TaskStorage` holds a task without the macro, and can be used again.
#![no_std]
#![no_main]

use core::pin::Pin;
use core::task::{Context, Poll};
use defmt::info;
use embassy_executor::Spawner;
use embassy_executor::raw::TaskStorage;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

struct Countdown(u8);

impl Future for Countdown {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        info!("{}", self.0);
        if self.0 == 0 {
            return Poll::Ready(());
        }
        self.0 -= 1;
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}

static STORAGE: TaskStorage<Countdown> = TaskStorage::new();

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(STORAGE.spawn(|| Countdown(2)).unwrap());
    info!("busy: {}", STORAGE.spawn(|| Countdown(9)).is_err());
    Timer::after_millis(2).await;
    spawner.spawn(STORAGE.spawn(|| Countdown(0)).unwrap());
}
