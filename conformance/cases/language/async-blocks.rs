//! An async block or function does nothing until it is awaited, and drops what it holds if it never is.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

struct Noisy(u8);

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

async fn take(_: Noisy, _named: Noisy) -> u8 {
    let local = Noisy(9);
    yield_now().await;
    local.0
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let unused = take(Noisy(1), Noisy(2));
    let used = take(Noisy(3), Noisy(4));
    let mut total = 0;
    let add = async {
        total += used.await;
        if total > 5 {
            return;
        }
        total = 0;
    };
    info!("nothing has run");
    drop(unused);
    add.await;
    info!("{}", total);
}
