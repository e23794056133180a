//! A one-shot channel and a yield, written by hand over wakers and a critical section.
#![no_std]
#![no_main]

use core::cell::RefCell;
use core::mem;
use core::pin::Pin;
use core::task::{Context, Poll, Waker};
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join_array;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

enum State<T> {
    Empty,
    Waiting(Waker),
    Full(T),
    Closed,
}

struct Oneshot<T>(critical_section::Mutex<RefCell<State<T>>>);

struct Tx<'a, T>(&'a Oneshot<T>);

struct Rx<'a, T>(&'a Oneshot<T>);

impl<T> Oneshot<T> {
    const fn new() -> Self {
        Self(critical_section::Mutex::new(RefCell::new(State::Empty)))
    }

    fn with<R>(&self, change: impl FnOnce(&mut State<T>) -> R) -> R {
        critical_section::with(|cs| change(&mut self.0.borrow(cs).borrow_mut()))
    }

    fn finish(&self, last: State<T>) {
        if let State::Waiting(waker) = self.with(|state| mem::replace(state, last)) {
            waker.wake();
        }
    }
}

impl<T> Tx<'_, T> {
    fn send(self, value: T) {
        self.0.finish(State::Full(value));
        mem::forget(self);
    }
}

impl<T> Drop for Tx<'_, T> {
    fn drop(&mut self) {
        self.0.finish(State::Closed)
    }
}

impl<T> Future for Rx<'_, T> {
    type Output = Option<T>;

    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<T>> {
        self.0.with(|state| match mem::replace(state, State::Empty) {
            State::Full(value) => Some(value).into(),
            State::Closed => Poll::Ready(None),
            State::Waiting(waker) if waker.will_wake(cx.waker()) => {
                *state = State::Waiting(waker);
                Poll::Pending
            }
            State::Empty | State::Waiting(_) => {
                *state = State::Waiting(cx.waker().to_owned_waker());
                Poll::Pending
            }
        })
    }
}

trait OwnedWaker {
    fn to_owned_waker(&self) -> Waker;
}

impl OwnedWaker for Waker {
    fn to_owned_waker(&self) -> Waker {
        self.clone()
    }
}

#[embassy_executor::task(pool_size = 2)]
async fn sender(tx: Tx<'static, (u64, &'static str)>, sends: bool) {
    Timer::after_millis(2).await;
    if sends {
        tx.send((Instant::now().as_ticks(), "sent"));
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    static SLOTS: [Oneshot<(u64, &str)>; 2] = [Oneshot::new(), Oneshot::new()];
    for (index, slot) in SLOTS.iter().enumerate() {
        spawner.spawn(sender(Tx(slot), index == 0).unwrap());
    }
    let results = join_array(SLOTS.each_ref().map(Rx)).await;
    info!("{}", results);
}
