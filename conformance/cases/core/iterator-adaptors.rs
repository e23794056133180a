//! The common adaptors and consumers.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let values = [3_u32, 1, 4, 1, 5, 9, 2, 6];
    let all = || values.iter().copied();
    info!("{} {}", all().filter(|n| n % 2 == 1).map(|n| n * n).sum::<u32>(), all().skip(5).product::<u32>());
    info!(
        "{} {} {}",
        all().min(),
        all().enumerate().max_by_key(|&(_, n)| n),
        all().rev().position(|n| n == 1)
    );
    info!("{} {} {}", all().any(|n| n > 8), all().all(|n| n > 1), all().find(|n| *n > 4));
    info!("{}", all().zip(10..).take_while(|&(n, _)| n < 9).fold(0, |sum, (a, b)| sum + a * b));
    info!("{}", all().skip_while(|n| *n < 5).chain([7]).step_by(2).last());
    info!("{}", all().filter_map(|n| n.checked_sub(4)).flat_map(|n| 0..n).count());
    info!("{} {}", all().cycle().nth(10), (1..=10).rev().step_by(4).reduce(|a, b| a * b));
    let mut peekable = all().peekable();
    info!("{} {}", peekable.peek().copied(), peekable.next());
}
