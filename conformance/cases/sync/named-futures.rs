//! Futures that can be named, kept in a struct, polled unpinned and made dynamic.
#![no_std]
#![no_main]

use core::future::poll_fn;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_futures::poll_once;
use embassy_sync::blocking_mutex::raw::NoopRawMutex as M;
use embassy_sync::channel::{Channel, DynamicReceiveFuture, DynamicSendFuture, ReceiveFuture};
use embassy_sync::pipe::{DynamicReadFuture, DynamicReader, DynamicWriter, Pipe};
use embassy_sync::pubsub::subscriber::Sub;
use embassy_sync::pubsub::{PubSubBehavior, PubSubChannel};
use embassy_sync::{mutex::Mutex, rwlock::RwLock, zerocopy_channel};
use {defmt_rtt as _, panic_probe as _};

struct Kept<'a> {
    receiving: ReceiveFuture<'a, M, u8, 1>,
}

async fn next<C: PubSubBehavior<u8> + ?Sized>(subscriber: &mut Sub<'_, C, u8>) -> u8 {
    subscriber.next_message_pure().await
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let channel = Channel::<M, u8, 1>::new();
    let mut kept = Kept {
        receiving: channel.receive(),
    };
    info!("{}", poll_once(&mut kept.receiving).is_ready());
    channel.send(1).await;
    let sending: DynamicSendFuture<u8> = channel.send(2).into();
    let receiving: DynamicReceiveFuture<u8> = kept.receiving.into();
    info!("{} {}", join(sending, receiving).await.1, channel.try_receive());

    let mut pipe = Pipe::<M, 4>::new();
    let (reader, writer) = pipe.split();
    let writer: DynamicWriter = writer.into();
    let mut bytes = [0; 2];
    let reading: DynamicReadFuture = reader.read(&mut bytes).into();
    info!("{}", join(reading, writer.write(b"abcde")).await);
    let mut reader: DynamicReader = reader.into();
    info!("{} {}", bytes, reader.fill_buf().await);
    reader.consume(2);
    info!("{}", reader.try_read(&mut bytes));

    let mut places = [0u8; 1];
    let mut lender = zerocopy_channel::Channel::<M, u8>::new(&mut places);
    let (mut sender, mut receiver) = lender.split();
    let receiving = poll_fn(|cx| receiver.poll_receive(cx).map(|place| *place));
    let sending = async {
        let mut lent = sender.borrow();
        poll_fn(|cx| lent.poll_send(cx).map(|place| *place = 6)).await;
        lent.send_done();
    };
    info!("{}", join(receiving, sending).await.0);

    let bus = PubSubChannel::<M, u8, 1, 1, 1>::new();
    let mut subscriber = bus.subscriber().unwrap();
    bus.publish_immediate(8);
    info!("{}", next(&mut subscriber).await);

    let unsized_mutex: &Mutex<M, [u8]> = &Mutex::new([1, 2, 3]);
    let unsized_lock: &RwLock<M, [u8]> = &RwLock::new([4, 5]);
    info!("{} {}", unsized_mutex.lock().await.len(), unsized_lock.read().await[1]);
}
