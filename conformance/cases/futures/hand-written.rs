//! A future that returns Pending without keeping the waker is never polled again.
#![no_std]
#![no_main]

use core::pin::Pin;
use core::sync::atomic::{AtomicBool, Ordering};
use core::task::{Context, Poll};
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::waitqueue::AtomicWaker;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static FLAG: AtomicBool = AtomicBool::new(false);
static WAKER: AtomicWaker = AtomicWaker::new();

struct Flag {
    registers: bool,
}

impl Future for Flag {
    type Output = ();

    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        if self.registers {
            WAKER.register(cx.waker());
        }
        if FLAG.load(Ordering::Acquire) { Poll::Ready(()) } else { Poll::Pending }
    }
}

#[embassy_executor::task(pool_size = 2)]
async fn waiter(registers: bool) {
    Flag { registers }.await;
    info!("woke: {}", registers);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(waiter(true).unwrap());
    spawner.spawn(waiter(false).unwrap());
    Timer::after_millis(2).await;
    FLAG.store(true, Ordering::Release);
    WAKER.wake();
}
