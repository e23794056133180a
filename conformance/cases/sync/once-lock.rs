//! OnceLock::get keeps no waker: it yields until the value is there.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::lazy_lock::LazyLock;
use embassy_sync::once_lock::OnceLock;
use {defmt_rtt as _, panic_probe as _};

static ONCE: OnceLock<u8> = OnceLock::new();
static LAZY: LazyLock<u8> = LazyLock::new(|| {
    info!("making the lazy value");
    9
});

#[embassy_executor::task]
async fn wait() {
    info!("got {} and {}", ONCE.get().await, LAZY.get());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(wait().unwrap());
    for _ in 0..3 {
        yield_now().await;
    }
    info!("{} {} {}", ONCE.try_get(), ONCE.init(1), ONCE.init(2));
    info!("{} {}", ONCE.get_or_init(|| 3), LAZY.get());
}
