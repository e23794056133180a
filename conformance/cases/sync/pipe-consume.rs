//! Consuming from a full Pipe's buffer does not wake its writer.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::pipe::Pipe;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut pipe = Pipe::<NoopRawMutex, 2>::new();
    let (mut reader, writer) = pipe.split();
    writer.write(b"ab").await;
    info!("{}", reader.fill_buf().await);
    let write = async {
        writer.write(b"c").await;
        info!("wrote at {}", Instant::now().as_ticks());
    };
    join(write, async {
        reader.consume(2);
        Timer::after_millis(5).await;
    })
    .await;
}
