//! A PriorityChannel is a heap: equal messages do not keep their order.
#![no_std]
#![no_main]

use core::cmp::Ordering;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::priority_channel::{Max, Min, PriorityChannel, Sender};
use {defmt_rtt as _, panic_probe as _};

#[derive(PartialEq, Eq)]
struct Job {
    urgency: u8,
    id: u8,
}

impl Ord for Job {
    fn cmp(&self, other: &Self) -> Ordering {
        self.urgency.cmp(&other.urgency)
    }
}

impl PartialOrd for Job {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

static JOBS: PriorityChannel<CriticalSectionRawMutex, Job, Max, 7> = PriorityChannel::new();
static NUMBERS: PriorityChannel<CriticalSectionRawMutex, i8, Min, 2> = PriorityChannel::new();

#[embassy_executor::task]
async fn produce(jobs: Sender<'static, CriticalSectionRawMutex, Job, Max, 7>) {
    for id in 0..20 {
        jobs.send(Job { urgency: id * 7 % 3, id }).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(produce(JOBS.sender()).unwrap());
    for _ in 0..20 {
        let job = JOBS.receiver().receive().await;
        info!("job {} of urgency {}, {} left", job.id, job.urgency, JOBS.len());
    }
    info!("{} {} {}", NUMBERS.try_send(3), NUMBERS.try_send(-1), NUMBERS.try_send(0));
    info!("{} {} {}", NUMBERS.try_receive(), NUMBERS.try_receive(), NUMBERS.try_receive());
}
