// embassy-playground 2 {"settings":{"tickHz":1000}}
//! The same two tasks on one executor: high waits for the busy loop.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicU32, Ordering};
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer, block_for};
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

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(high().unwrap());
    spawner.spawn(low().unwrap());
}
