//! `join` polls every unfinished child in order, and drops each as soon as it is done.
#![no_std]
#![no_main]

use core::future::ready;
use core::pin::Pin;
use core::task::{Context, Poll};
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::{join, join_array, join3, join4, join5};
use {defmt_rtt as _, panic_probe as _};

struct Child {
    id: u8,
    polls: u8,
}

impl Future for Child {
    type Output = u8;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<u8> {
        info!("poll {}", self.id);
        self.polls -= 1;
        if self.polls == 0 {
            return Poll::Ready(self.id);
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        info!("drop {}", self.id);
    }
}

fn child(id: u8, polls: u8) -> Child {
    Child { id, polls }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    info!("{}", join(child(1, 2), child(2, 1)).await);
    info!("{}", join3(child(3, 1), child(4, 3), async { "three" }).await);
    info!("{}", join4(ready(1), ready('2'), ready(true), child(5, 2)).await);
    info!("{}", join5(ready(1), ready(2), ready(3), ready(4), ready(5)).await);
    info!("{}", join_array([child(6, 2), child(7, 1)]).await);
}
