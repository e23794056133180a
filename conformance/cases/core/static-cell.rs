//! A StaticCell gives out one `&'static mut`, and panics at the second.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::signal::Signal;
use static_cell::{ConstStaticCell, StaticCell};
use {defmt_rtt as _, panic_probe as _};

static BUFFER: StaticCell<[u8; 3]> = StaticCell::new();
static COUNT: ConstStaticCell<u32> = ConstStaticCell::new(4);
static SHARED: StaticCell<Signal<NoopRawMutex, u8>> = StaticCell::new();

#[embassy_executor::task]
async fn owner(buffer: &'static mut [u8], done: &'static Signal<NoopRawMutex, u8>) {
    buffer[0] += 1;
    done.signal(buffer.iter().sum());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let done = &*SHARED.init_with(Signal::new);
    spawner.spawn(owner(BUFFER.init([1, 2, 3]), done).unwrap());
    let sum = done.wait().await;
    info!("{} {} {}", sum, COUNT.take(), BUFFER.try_init([0; 3]).is_none());
    BUFFER.init([0; 3]);
}
