//! A place in a zero-copy channel changes hands only at send_done and receive_done.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::zerocopy_channel::{Channel, Sender};
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

static PLACES: StaticCell<[[u8; 2]; 2]> = StaticCell::new();
static CHANNEL: StaticCell<Channel<'static, NoopRawMutex, [u8; 2]>> = StaticCell::new();

#[embassy_executor::task]
async fn produce(mut sender: Sender<'static, NoopRawMutex, [u8; 2]>) {
    for n in 0..5 {
        let place = sender.send().await;
        place[0] += 1;
        place[1] = n;
        sender.send_done();
        info!("sent {}, full: {}", n, sender.is_full());
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let (sender, mut receiver) = CHANNEL.init(Channel::new(PLACES.init([[0; 2]; 2]))).split();
    spawner.spawn(produce(sender).unwrap());
    for _ in 0..5 {
        info!("got {}", receiver.receive().await);
        yield_now().await;
        receiver.receive_done();
    }
    info!("{} left", receiver.len());
    receiver.receive_done();
}
