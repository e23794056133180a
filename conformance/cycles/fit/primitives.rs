// embassy-playground 1 {"settings":{"tickHz":10,"timeDriver":"systick"}}
//! Channel, Mutex and `select`, with and without waiting.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_futures::select::select;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_sync::mutex::Mutex;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static CHANNEL: Channel<CriticalSectionRawMutex, u32, 2> = Channel::new();
static TOTAL: Mutex<CriticalSectionRawMutex, u32> = Mutex::new(0);

#[embassy_executor::task]
async fn consumer() {
    loop {
        CHANNEL.receive().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    info!("start");
    for n in 0..20 {
        let _ = CHANNEL.try_send(n);
        let _ = CHANNEL.try_receive();
    }
    info!("tried");
    for n in 0..20 {
        *TOTAL.lock().await += n;
    }
    info!("locked");
    spawner.spawn(consumer().unwrap());
    for n in 0..20 {
        CHANNEL.send(n).await;
    }
    info!("sent");
    for _ in 0..20 {
        select(Timer::after_secs(5), yield_now()).await;
    }
    info!("selected");
    for _ in 0..20 {
        join(yield_now(), yield_now()).await;
    }
    info!("joined");
}
