//! The flag is checked before the waker is registered. An interrupt in between is lost.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::sync::atomic::{AtomicBool, Ordering};
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::waitqueue::AtomicWaker;
use {defmt_rtt as _, panic_probe as _};

static DONE: AtomicBool = AtomicBool::new(false);
static WAKER: AtomicWaker = AtomicWaker::new();

#[interrupt]
fn UART4() {
    DONE.store(true, Ordering::SeqCst);
    WAKER.wake();
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    unsafe { interrupt::UART4.enable() };
    poll_fn(|cx| {
        if DONE.load(Ordering::SeqCst) {
            return Poll::Ready(());
        }
        WAKER.register(cx.waker());
        Poll::Pending
    })
    .await;
    info!("done");
}
