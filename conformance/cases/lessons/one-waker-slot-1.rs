// embassy-playground 2 {"settings":{"tickHz":1000},"until":"20ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::signal::Signal;
use {defmt_rtt as _, panic_probe as _};

static START: Signal<ThreadModeRawMutex, ()> = Signal::new();

#[embassy_executor::task(pool_size = 2)]
async fn waiter(name: char) {
    START.wait().await;
    info!("{} starts", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(waiter('A').unwrap());
    spawner.spawn(waiter('B').unwrap());
    for _ in 0..6 {
        yield_now().await;
    }
    START.signal(());
}
