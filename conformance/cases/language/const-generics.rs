//! A generic ring buffer with a const parameter, and functions that infer theirs.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Ring<T, const N: usize = 2> {
    items: [T; N],
    next: usize,
}

impl<T, const N: usize> Ring<T, N>
where
    T: Copy + Default,
{
    fn new() -> Self {
        Self { items: [T::default(); N], next: 0 }
    }

    fn push(&mut self, item: T) -> T {
        let old = core::mem::replace(&mut self.items[self.next], item);
        self.next = (self.next + 1) % N;
        old
    }
}

fn largest<T: PartialOrd + Copy, const N: usize>(items: [T; N]) -> (T, usize) {
    let mut best = items[0];
    for item in items {
        if item > best {
            best = item;
        }
    }
    (best, N)
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut wide = Ring::<u64, 3>::new();
    let mut pairs: Ring<(u8, bool)> = Ring::new();
    for n in 1..5 {
        info!("{} {}", wide.push(1 << (n * 15)), pairs.push((n, n > 2)));
    }
    info!("{} {} {}", largest(wide.items), largest(pairs.items), largest([0.5, -1.0]));
}
