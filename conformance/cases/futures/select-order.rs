//! `select` polls left to right and stops at the first that is ready; all its branches then drop in order.
#![no_std]
#![no_main]

use core::future::pending;
use core::pin::Pin;
use core::task::{Context, Poll};
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::{Either4, select, select_array, select3, select4};
use {defmt_rtt as _, panic_probe as _};

struct Branch(u8, bool);

impl Future for Branch {
    type Output = u8;

    fn poll(self: Pin<&mut Self>, _cx: &mut Context<'_>) -> Poll<u8> {
        info!("poll {}", self.0);
        if self.1 { Poll::Ready(self.0) } else { Poll::Pending }
    }
}

impl Drop for Branch {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let two = select(Branch(1, true), Branch(2, true)).await;
    info!("{} {}", two, two.is_first());
    let three = select3(Branch(3, false), Branch(4, true), Branch(5, true)).await;
    info!("{}", three);
    if let Either4::Fourth(value) =
        select4(Branch(6, false), pending::<()>(), Branch(7, false), Branch(8, true)).await
    {
        info!("fourth: {}", value);
    }
    let array = select_array([Branch(10, false), Branch(11, true), Branch(12, true)]).await;
    info!("{}", array);
}
