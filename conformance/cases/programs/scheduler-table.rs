//! Sorting and searching a table of jobs by several orders, with `Ord` by hand and heapless containers.
#![no_std]
#![no_main]

use core::cmp::{Ordering, Reverse};
use defmt::{Format, info};
use embassy_executor::Spawner;
use heapless::{Deque, Vec};
use {defmt_rtt as _, panic_probe as _};

#[derive(Clone, Copy, Debug, Format, PartialEq, Eq)]
struct Job {
    name: char,
    due: u16,
    cost: u8,
}

impl Ord for Job {
    fn cmp(&self, other: &Self) -> Ordering {
        self.due.cmp(&other.due).then_with(|| other.cost.cmp(&self.cost))
    }
}

impl PartialOrd for Job {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn names<'a>(jobs: impl IntoIterator<Item = &'a Job>) -> heapless::String<8> {
    jobs.into_iter().map(|job| job.name).collect()
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut jobs: Vec<Job, 8> = ('a'..='e')
        .zip([30, 10, 30, 20, 5])
        .zip(1..)
        .map(|((name, due), cost)| Job { name, due, cost })
        .collect();
    jobs.sort_unstable();
    info!("{} {}", names(&jobs), jobs.partition_point(|job| job.due < 25));
    jobs.sort_unstable_by_key(|job| Reverse(job.cost));
    let (cheap, dear): (Vec<Job, 8>, Vec<Job, 8>) = jobs.iter().partition(|job| job.cost < 3);
    info!("{} {} {}", names(&cheap), names(dear.iter().rev()), jobs.iter().max());
    let ends: Vec<_, 8> = jobs
        .iter()
        .scan(0, |time, job| {
            *time += job.cost;
            Some(*time)
        })
        .collect();
    info!("{} {}", ends, ends.is_sorted());
    let mut recent = Deque::<char, 2>::new();
    for job in jobs {
        if recent.is_full() {
            recent.pop_front();
        }
        recent.push_back(job.name).ok();
    }
    info!("{} {}", recent.front(), recent.iter().last());
}
