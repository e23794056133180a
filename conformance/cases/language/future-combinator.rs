//! A generic hand-written future that pins and polls another.
#![no_std]
#![no_main]

use core::future::ready;
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

struct Counted<F> {
    inner: F,
    polls: u8,
}

impl<F: Future> Future for Counted<F> {
    type Output = (F::Output, u8);

    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        let this = unsafe { self.get_unchecked_mut() };
        this.polls += 1;
        let output = core::task::ready!(unsafe { Pin::new_unchecked(&mut this.inner) }.poll(cx));
        Poll::Ready((output, this.polls))
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let inner = async {
        yield_now().await;
        Timer::after_millis(2).await;
        ready('x').await
    };
    info!("{}", Counted { inner, polls: 0 }.await);
    let mut pinned = pin!(Counted { inner: yield_now(), polls: 0 });
    let first = pinned.as_mut().poll(&mut Context::from_waker(Waker::noop()));
    info!("{} {}", first.map(|(_, polls)| polls).is_ready(), pinned.await.1);
}
