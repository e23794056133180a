//! What `{:?}` prints of the primitives, their handles and their futures.
#![no_std]
#![no_main]

use core::future::{pending, ready};
use core::pin::pin;
use embassy_executor::Spawner;
use embassy_futures::join::{join, join_array};
use embassy_futures::poll_once;
use embassy_futures::select::{select, select_array, select3};
use embassy_sync::blocking_mutex::raw::{CriticalSectionRawMutex, NoopRawMutex as M};
use embassy_sync::*;
use embassy_time::{Instant, Timer, with_deadline};
use log::info;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let channel = channel::Channel::<M, u8, 2>::new();
    info!("{:?}", channel.sender());
    info!("{:?}", channel.send(7));
    info!("{:?}", channel.receiver().receive());
    info!("{:?}", channel.ready_to_receive());

    let mut pipe = pipe::Pipe::<CriticalSectionRawMutex, 2>::new();
    info!("{:?}", pipe.write(b"ab"));
    info!("{:?}", pipe.split().0);

    let watch = watch::Watch::<M, u8, 1>::new();
    info!("{:?}", watch.sender());
    info!("{:?}", watch.anon_receiver());

    let bus = pubsub::PubSubChannel::<M, u8, 1, 1, 1>::new();
    let (publisher, mut subscriber) = (bus.publisher().unwrap(), bus.subscriber().unwrap());
    info!("{:?}", publisher);
    info!("{:?}", publisher.publish(1));
    info!("{:?}", publisher.sink());
    info!("{:?}", bus.immediate_publisher());
    info!("{:?}", subscriber);
    info!("{:?}", subscriber.next_message());

    let lock: rwlock::RwLock<M, u8> = 5.into();
    info!("{:?} {}", lock, lock.read().await);
    let guard = lock.write().await;
    info!("{:?} {:?}", lock, guard);

    info!("{:?}", blocking_mutex::NoopMutex::new(1u8));
    info!("{:?}", once_lock::OnceLock::<u8>::new());
    info!("{:?}", semaphore::FairSemaphore::<M, 1>::new(1));
    info!("{:?}", waitqueue::MultiWakerRegistration::<2>::new());

    info!("{:?}", select(ready(1), Timer::at(Instant::from_ticks(3))));
    info!("{:?}", select3(ready(1), ready(2), pending::<()>()));
    info!("{:?}", select_array([ready(1)]));
    info!("{:?}", join_array([ready(1)]));
    let mut both = pin!(join(ready(1), pending::<()>()));
    let _ = poll_once(both.as_mut());
    info!("{:?}", both);
    info!("{:?}", with_deadline(Instant::from_ticks(3), ready(1)));
}
