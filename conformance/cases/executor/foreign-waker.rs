//! `task_from_waker` panics on a waker that is not a task's.
#![no_std]
#![no_main]

use core::task::Waker;
use embassy_executor::Spawner;
use embassy_executor::raw::task_from_waker;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    task_from_waker(Waker::noop());
}
