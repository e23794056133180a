//! A static Channel cannot carry a slice of a local buffer.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static C: Channel<CriticalSectionRawMutex, &'static [u8], 4> = Channel::new();

#[embassy_executor::task]
async fn w() {
    loop {
        info!("{}", C.receive().await[0]);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(w().unwrap());
    let mut b = [0u8; 2];
    for i in 1..4 {
        b[0] = i;
        C.send(&b).await;
    }
    Timer::after_millis(5).await;
}
