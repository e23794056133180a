//! A Channel on a task's own frame joins two futures, and drops what is left in it.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::select;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::channel::Channel;
use {defmt_rtt as _, panic_probe as _};

struct Parcel(u8);

impl Drop for Parcel {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let channel = Channel::<NoopRawMutex, Parcel, 2>::new();
    let (sender, receiver) = (channel.dyn_sender(), channel.dyn_receiver());
    let send = async {
        for n in 0..6 {
            sender.send(Parcel(n)).await;
        }
    };
    let receive = async {
        for _ in 0..3 {
            info!("got {}", receiver.receive().await.0);
        }
    };
    select(send, receive).await;
    info!("{} left", channel.len());
}
