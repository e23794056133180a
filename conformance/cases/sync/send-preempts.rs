//! A send that wakes a more urgent receiver returns with the Channel already empty again.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_sync::blocking_mutex;
use embassy_sync::blocking_mutex::raw::{CriticalSectionRawMutex, ThreadModeRawMutex};
use embassy_sync::channel::Channel;
use embassy_sync::waitqueue::AtomicWaker;
use {defmt_rtt as _, panic_probe as _};

static OPEN: blocking_mutex::Mutex<ThreadModeRawMutex, ()> = blocking_mutex::Mutex::new(());
static WAKER: AtomicWaker = AtomicWaker::new();
static CHANNEL: Channel<CriticalSectionRawMutex, u8, 1> = Channel::new();
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn high() {
    poll_fn(|cx| Poll::Ready(WAKER.register(cx.waker()))).await;
    loop {
        info!("received {}", CHANNEL.receive().await);
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    OPEN.lock(|()| {
        WAKER.wake();
        info!("woke");
    });
    for n in 0..2 {
        CHANNEL.send(n).await;
        info!("sent {}, {} waiting", n, CHANNEL.len());
    }
}
