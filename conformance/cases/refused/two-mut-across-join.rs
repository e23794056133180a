//! Two futures in a join cannot both borrow one value mutably.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

struct Led(u8);

impl Led {
    fn toggle(&mut self) {
        self.0 ^= 1;
        info!("led {}", self.0);
    }
}

async fn b(l: &mut Led) {
    l.toggle();
    Timer::after_millis(1).await;
    l.toggle();
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let mut l = Led(0);
    join(b(&mut l), b(&mut l)).await;
}
