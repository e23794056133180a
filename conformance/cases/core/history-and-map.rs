//! A hand-written future feeds a HistoryBuf and a LinearMap.
#![no_std]
#![no_main]
use core::{
    cell::RefCell,
    future::Future,
    pin::Pin,
    task::{Context, Poll, Waker},
};
use critical_section::Mutex;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_time::{Duration, Instant, Timer};
use heapless::{Deque, HistoryBuf, LinearMap};
use {defmt_rtt as _, panic_probe as _};
struct Shared {
    data: Deque<u16, 4>,
    waker: Option<Waker>,
    dropped: usize,
}
static SHARED: Mutex<RefCell<Shared>> =
    Mutex::new(RefCell::new(Shared { data: Deque::new(), waker: None, dropped: 0 }));
struct Sample;
impl Future for Sample {
    type Output = u16;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<u16> {
        critical_section::with(|cs| {
            let mut s = SHARED.borrow_ref_mut(cs);
            if let Some(v) = s.data.pop_front() {
                return Poll::Ready(v);
            }
            match &mut s.waker {
                Some(w) => w.clone_from(cx.waker()),
                slot @ None => *slot = Some(cx.waker().clone()),
            }
            Poll::Pending
        })
    }
}
#[interrupt]
fn UART4() {
    static mut SEED: u32 = 1;
    *SEED ^= *SEED << 13;
    *SEED ^= *SEED >> 17;
    *SEED ^= *SEED << 5;
    critical_section::with(|cs| {
        let s = &mut *SHARED.borrow(cs).borrow_mut();
        if s.data.push_back(*SEED as u16 & 0xfff).is_err() {
            s.dropped += 1
        }
        s.waker.take().map(Waker::wake);
    });
}
#[embassy_executor::task]
async fn filter() {
    let mut history: HistoryBuf<u16, 4> = HistoryBuf::new();
    let mut bins: LinearMap<u16, u8, 4> = LinearMap::new();
    loop {
        let v = Sample.await;
        history.write(v);
        match bins.get_mut(&(v >> 10)) {
            Some(n) => *n += 1,
            None => {
                bins.insert(v >> 10, 1).ok();
            }
        }
        let mean = history.as_slice().iter().map(|&x| u32::from(x)).sum::<u32>() / history.len() as u32;
        info!("{} mean {} oldest {} recent {}", v, mean, history.oldest_ordered().next(), history.recent());
        for (k, n) in &bins {
            info!("bin {} {}", k, n);
        }
    }
}
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(filter().unwrap());
    unsafe { interrupt::UART4.enable() };
    for burst in [1, 6, 2] {
        (0..burst).for_each(|_| {
            interrupt::UART4.pend();
            cortex_m::asm::isb()
        });
        Timer::after_millis(10).await;
    }
    info!("dropped {}", critical_section::with(|cs| SHARED.borrow_ref(cs).dropped));
}
