//! A Pipe's reads and writes stop at the end of its ring.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::pipe::Pipe;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let pipe = Pipe::<NoopRawMutex, 5>::new();
    let mut bytes = [0; 4];
    info!("wrote {}", pipe.write(b"abcd").await);
    info!("read {}", pipe.read(&mut bytes[..3]).await);
    info!("wrote {} {} {}", pipe.try_write(b"efghi"), pipe.try_write(b"fghi"), pipe.try_write(b"i"));
    info!("{} {} {}", pipe.len(), pipe.is_full(), pipe.free_capacity());
    while let Ok(count) = pipe.try_read(&mut bytes) {
        info!("{=[u8]:a}", bytes[..count]);
    }
}
