//! An old waker wakes the slot's next occupant, on the executor where that one was spawned.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_sync::waitqueue::AtomicWaker;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static OLD: AtomicWaker = AtomicWaker::new();
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn tenant(first: bool) {
    poll_fn(|cx| {
        info!("tenant polled, first: {}", first);
        if first { Poll::Ready(OLD.register(cx.waker())) } else { Poll::Pending }
    })
    .await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(tenant(true).unwrap());
    Timer::after_millis(1).await;
    HIGH.start(interrupt::UART4).spawn(tenant(false).unwrap());
    OLD.wake();
    info!("woke");
}
