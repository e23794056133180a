// embassy-playground 1 {"settings":{"tickHz":1000},"until":"20ms"}
#![no_std]
#![no_main]

use core::future::Future;
use core::pin::Pin;
use core::sync::atomic::{AtomicBool, Ordering};
use core::task::{Context, Poll};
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

struct Transfer;

impl Future for Transfer {
    type Output = ();

    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        if DONE.load(Ordering::SeqCst) {
            return Poll::Ready(());
        }
        info!("not yet");
        WAKER.register(cx.waker());
        Poll::Pending
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    unsafe { interrupt::UART4.enable() };
    Transfer.await;
    info!("done");
}
