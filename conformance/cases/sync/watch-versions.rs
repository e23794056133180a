//! A send before a receiver exists counts as a change, `new_with` does not, and `get` marks a value seen.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::select;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::watch::Watch;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let watch = Watch::<NoopRawMutex, u8, 2>::new_with(1);
    let (sender, mut early) = (watch.sender(), watch.receiver().unwrap());
    info!("{} {}", early.try_changed(), early.try_get());
    sender.send(2);
    let mut late = watch.receiver().unwrap();
    info!("{} {}", late.try_changed(), late.try_changed());
    info!("{} {}", early.get().await, early.try_changed());
    sender.send_modify(|value| *value = value.map(|n| n * 10));
    sender.send_if_modified(|_| false);
    info!("{} {}", early.try_changed_and(|n| *n > 50), early.changed_and(|n| *n > 5).await);
    let clear = async {
        yield_now().await;
        sender.clear();
        Timer::after_millis(2).await;
    };
    select(early.changed(), clear).await;
    info!("{} {}", sender.contains_value(), watch.anon_receiver().try_get());
    drop(late);
    info!("{}", watch.receiver().is_some());
}
