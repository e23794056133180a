//! A future that keeps a RefCell's guard across an await is not Send.
#![no_std]
#![no_main]

use core::cell::RefCell;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

fn need<F: Future + Send>(f: F) -> F {
    f
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    need(async {
        let c = RefCell::new(1u8);
        let g = c.borrow();
        Timer::after_millis(1).await;
        info!("{}", *g);
    })
    .await;
}
