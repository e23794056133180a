//! A write wakes the reader only if the Pipe was empty, and a read the writer only if it was full.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::pipe::Pipe;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static PIPE: Pipe<CriticalSectionRawMutex, 4> = Pipe::new();

#[embassy_executor::task]
async fn writer() {
    PIPE.write_all(b"0123456789").await;
    info!("written at {}", Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(writer().unwrap());
    let mut bytes = [0; 3];
    loop {
        let count = PIPE.read(&mut bytes).await;
        info!("{}", core::str::from_utf8(&bytes[..count]).unwrap());
        Timer::after_millis(2).await;
    }
}
