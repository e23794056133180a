//! Closures borrow, mutate, copy or consume only the places that they use.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

fn twice(mut action: impl FnMut()) {
    action();
    action();
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut count = 0;
    twice(|| count += 1);
    twice(move || {
        count += 10;
        info!("copy: {}", count)
    });
    info!("original: {}", count);

    let pair = (Noisy("left"), Noisy("right"));
    {
        let _never_called = || drop(pair.1);
        info!("inner scope ends");
    }
    let owned = Noisy("owned");
    let give = move || owned;
    info!("got {}", give().0);
    info!("main ends");
}
