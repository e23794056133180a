//! A static cannot hold a Cell, or a primitive with a NoopRawMutex.
#![no_std]
#![no_main]

use core::cell::Cell;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::signal::Signal;
use {defmt_rtt as _, panic_probe as _};

static COUNT: Cell<u8> = Cell::new(0);
static SIGNAL: Signal<NoopRawMutex, u8> = Signal::new();

#[embassy_executor::main]
async fn main(_spawner: Spawner) {}
