//! Adaptors pull one item at a time, also from the program's own iterator.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

struct Fibonacci(u8, u8);

impl Iterator for Fibonacci {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        *self = Self(self.1, self.0.checked_add(self.1)?);
        Some(self.0)
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut numbers = Fibonacci(0, 1);
    for even in numbers.by_ref().inspect(|n| info!("saw {}", n)).filter(|n| n % 2 == 0).take(2) {
        yield_now().await;
        info!("even {}", even);
    }
    let mut rest = [0; 3];
    rest.iter_mut().zip(&mut numbers).for_each(|(slot, n)| *slot = n);
    info!("{} {}", rest, numbers.last());
}
