//! A second task displaces and wakes the first in a WakerRegistration, and replaces it silently in an AtomicWaker.
#![no_std]
#![no_main]

use core::cell::RefCell;
use core::future::{pending, poll_fn};
use core::task::Poll;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::waitqueue::{AtomicWaker, WakerRegistration};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static ATOMIC: AtomicWaker = AtomicWaker::new();
static SINGLE: blocking_mutex::Mutex<CriticalSectionRawMutex, RefCell<WakerRegistration>> =
    blocking_mutex::Mutex::new(RefCell::new(WakerRegistration::new()));

#[embassy_executor::task(pool_size = 2)]
async fn waiter() {
    poll_fn(|cx| {
        ATOMIC.register(cx.waker());
        SINGLE.lock(|single| single.borrow_mut().register(cx.waker()));
        Poll::Ready(())
    })
    .await;
    pending::<()>().await
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(waiter().unwrap());
    spawner.spawn(waiter().unwrap());
    for _ in 0..2 {
        Timer::after_millis(1).await;
        info!("atomic");
        ATOMIC.wake();
        Timer::after_millis(1).await;
        info!("single, occupied: {}", SINGLE.lock(|single| single.borrow().occupied()));
        SINGLE.lock(|single| single.borrow_mut().wake());
    }
}
