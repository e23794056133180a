//! Handles that name only the message act like the others.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join3;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::{Channel, DynamicSender, SendDynamicReceiver};
use embassy_sync::pubsub::{DynPublisher, PubSubChannel};
use embassy_sync::watch::{DynSender, Watch};
use {defmt_rtt as _, panic_probe as _};

static CHANNEL: Channel<CriticalSectionRawMutex, u8, 1> = Channel::new();
static BUS: PubSubChannel<CriticalSectionRawMutex, u8, 1, 1, 1> = PubSubChannel::new();
static WATCH: Watch<CriticalSectionRawMutex, u8, 1> = Watch::new();

#[embassy_executor::task]
async fn produce(channel: DynamicSender<'static, u8>, bus: DynPublisher<'static, u8>, watch: DynSender<'static, u8>) {
    for n in 1..=3 {
        channel.send(n).await;
        bus.publish(10 * n).await;
        watch.send(n + 100);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let channel: SendDynamicReceiver<'static, u8> = CHANNEL.receiver().into();
    let mut bus = BUS.dyn_subscriber().unwrap();
    let mut watch = WATCH.dyn_receiver().unwrap();
    let mut onlooker = WATCH.dyn_anon_receiver();
    spawner.spawn(produce(CHANNEL.dyn_sender(), BUS.dyn_publisher().unwrap(), WATCH.sender().into()).unwrap());
    for _ in 0..3 {
        info!("{}", join3(channel.receive(), bus.next_message(), watch.changed()).await);
        info!("{} {}", onlooker.try_changed(), onlooker.try_changed());
    }
    info!("{} {}", WATCH.receiver().is_none(), BUS.publisher().is_ok());
}
