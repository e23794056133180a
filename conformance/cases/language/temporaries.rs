//! When temporaries drop: conditions, `match`, `if let`, tail expressions and extended borrows.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

struct Noisy(u8);

impl Noisy {
    fn get(&self) -> Option<u8> {
        (self.0 % 2 == 0).then_some(self.0)
    }
}

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

fn tail() -> Option<u8> {
    let _local = Noisy(1);
    Noisy(2).get()
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    tail();
    if Noisy(4).get().is_some() {
        info!("if");
    }
    match Noisy(6).get() {
        Some(_) => {
            yield_now().await;
            info!("match")
        }
        None => {}
    }
    if let Some(_) = Noisy(8).get() {
        info!("if let");
    }
    if let Some(_) = Noisy(9).get() {
    } else {
        info!("else");
    }
    let extended = &Noisy(10);
    let both = Noisy(11).get().is_none() && Noisy(12).get().is_some();
    let sum = Noisy(13).0 + Noisy(14).0;
    info!("{} {} {}", extended.0, both, sum);
}
