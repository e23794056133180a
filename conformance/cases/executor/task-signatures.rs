//! Tasks may return `impl Future` or `!`, be unsafe, sit in modules, and have `cfg` and `mut` arguments.
#![no_std]
#![no_main]

use core::future::pending;
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
fn eager(id: u8) -> impl Future<Output = ()> {
    info!("made {} at the call", id);
    async move { info!("ran {}", id) }
}

#[embassy_executor::task]
async fn endless() -> ! {
    loop {
        pending::<()>().await
    }
}

#[embassy_executor::task]
async unsafe fn risky(#[cfg(any())] absent: u8, #[cfg(all())] mut present: u8, name: &'static str) {
    present += 1;
    info!("{} {}", name, present);
}

mod inner {
    #[embassy_executor::task]
    pub async fn nested() {
        defmt::info!("nested");
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(eager(1).unwrap());
    info!("busy, so never made: {}", eager(2).is_err());
    spawner.spawn(endless().unwrap());
    spawner.spawn(unsafe { risky(4, "risky") }.unwrap());
    spawner.spawn(inner::nested().unwrap());
}
