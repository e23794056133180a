//! `wake_task` and `wake_task_no_pend` queue a task by its `TaskRef`; after the second, nothing pends an InterruptExecutor.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use defmt::info;
use embassy_executor::raw::{TaskRef, task_from_waker, wake_task, wake_task_no_pend};
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static TASK: Signal<CriticalSectionRawMutex, TaskRef> = Signal::new();
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn sleeper() {
    poll_fn(|cx| {
        info!("sleeper polled");
        TASK.signal(task_from_waker(cx.waker()));
        Poll::<()>::Pending
    })
    .await
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    HIGH.start(interrupt::UART4).spawn(sleeper().unwrap());
    let task = TASK.wait().await;
    wake_task(task);
    info!("same task: {}", TASK.wait().await == task);
    wake_task_no_pend(task);
    wake_task(task);
    info!("queued, but not pended");
    interrupt::UART4.pend();
    Timer::after_millis(1).await;
}
