// embassy-playground 2 {"settings":{"cpuHz":4000000,"tickHz":1000}}
//! A task on an InterruptExecutor preempts a busy loop in thread mode.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicU32, Ordering};
use cortex_m_rt::entry;
use defmt::info;
use embassy_executor::{Executor, InterruptExecutor};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::{Duration, Instant, Timer, block_for};
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

static BUSY_ROUNDS: AtomicU32 = AtomicU32::new(0);

#[embassy_executor::task]
async fn high() {
    let mut worst = Duration::from_ticks(0);
    for _ in 0..20 {
        let due = Instant::now() + Duration::from_millis(7);
        Timer::at(due).await;
        worst = worst.max(Instant::now() - due);
    }
    let rounds = BUSY_ROUNDS.load(Ordering::Relaxed);
    info!(
        "high was at worst {} ms late; low ran {} busy rounds",
        worst.as_millis(),
        rounds
    );
}

#[embassy_executor::task]
async fn low() {
    loop {
        block_for(Duration::from_millis(30));
        BUSY_ROUNDS.fetch_add(1, Ordering::Relaxed);
        Timer::after_millis(1).await;
    }
}

static EXECUTOR_HIGH: InterruptExecutor = InterruptExecutor::new();
static EXECUTOR_LOW: StaticCell<Executor> = StaticCell::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { EXECUTOR_HIGH.on_interrupt() }
}

#[entry]
fn main() -> ! {
    let _p = embassy_stm32::init(Default::default());
    interrupt::UART4.set_priority(Priority::P6);
    EXECUTOR_HIGH.start(interrupt::UART4).spawn(high().unwrap());
    EXECUTOR_LOW
        .init(Executor::new())
        .run(|spawner| spawner.spawn(low().unwrap()))
}
