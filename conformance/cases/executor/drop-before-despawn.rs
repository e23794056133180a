//! A finished future is dropped while its slot is still taken.
#![no_std]
#![no_main]

use core::pin::Pin;
use core::task::{Context, Poll};
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Probe;

impl Future for Probe {
    type Output = ();

    fn poll(self: Pin<&mut Self>, _cx: &mut Context<'_>) -> Poll<()> {
        Poll::Ready(())
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        info!("dropped, busy: {}", probe().is_err());
    }
}

#[embassy_executor::task]
fn probe() -> impl Future<Output = ()> {
    Probe
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(probe().unwrap());
}
