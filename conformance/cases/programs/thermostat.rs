//! A controller on a Watch, and jobs in a BinaryHeap.
#![no_std]
#![no_main]
use core::cmp::{Ordering, Reverse};
use core::num::{NonZeroU8, Wrapping};
use core::ops::{Add, ControlFlow, Mul, RangeInclusive};
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::{
    blocking_mutex,
    once_lock::OnceLock,
    pubsub::{PubSubChannel, WaitResult},
    signal::Signal,
    watch::Watch,
};
use embassy_time::{Duration, Instant, Timer};
use heapless::binary_heap::{BinaryHeap, Min};
use {defmt_rtt as _, panic_probe as _};
#[derive(Clone, Copy, PartialEq, PartialOrd, defmt::Format)]
struct Celsius(f32);
impl Add for Celsius {
    type Output = Self;
    fn add(self, o: Self) -> Self {
        Self(self.0 + o.0)
    }
}
struct Pid {
    k: (f32, f32),
    sum: f32,
    limit: RangeInclusive<f32>,
}
impl Pid {
    fn step(&mut self, e: f32) -> f32 {
        let Self { k: (p, i), sum, limit } = self;
        *sum += e;
        (*p * e + *i * *sum).clamp(*limit.start(), *limit.end())
    }
}
#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Job {
    at: Instant,
    id: NonZeroU8,
}
static TEMP: Watch<CriticalSectionRawMutex, Celsius, 2> = Watch::new_with(Celsius(20.0));
static BUS: PubSubChannel<CriticalSectionRawMutex, u8, 2, 1, 1> = PubSubChannel::new();
static GAIN: OnceLock<f32> = OnceLock::new();
#[embassy_executor::task]
async fn heater() {
    let mut pid = Pid { k: (*GAIN.get().await, 0.05), sum: 0., limit: -1.0..=4.0 };
    let mut rx = TEMP.receiver().unwrap();
    while let t @ Celsius(..25.0) = rx.changed().await {
        let u = pid.step(26. - t.0);
        Timer::after_millis(10).await;
        TEMP.sender().send(t + Celsius(u));
        info!("{} {}", t, u.abs().max(0.5));
    }
}
#[embassy_executor::task]
async fn listen() {
    let mut s = BUS.subscriber().unwrap();
    loop {
        match s.next_message().await {
            WaitResult::Lagged(n) => info!("lost {}", n),
            WaitResult::Message(m) => info!("job {}", m),
        }
        Timer::after_millis(25).await
    }
}
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(heater().unwrap());
    spawner.spawn(listen().unwrap());
    GAIN.init(0.3).unwrap();
    let mut jobs: BinaryHeap<Job, Min, 8> = BinaryHeap::new();
    for (id, ms) in [9, 3, 3, 7, 14].into_iter().enumerate() {
        jobs.push(Job { at: Instant::from_millis(ms), id: NonZeroU8::new(id as u8 + 1).unwrap() }).unwrap();
    }
    while let Some(Job { at, id }) = jobs.pop() {
        Timer::at(at).await;
        BUS.immediate_publisher().publish_immediate(id.get());
    }
}
