//! `?` returns early from functions and async blocks, converting errors with `From`.
#![no_std]
#![no_main]

use defmt::{Format, info};
use embassy_executor::Spawner;
use embassy_time::{Duration, TimeoutError, Timer, with_timeout};
use {defmt_rtt as _, panic_probe as _};

#[derive(Format)]
enum Failure {
    Timeout,
    TooLarge(u32),
}

impl From<TimeoutError> for Failure {
    fn from(_: TimeoutError) -> Self {
        Self::Timeout
    }
}

fn sum_of_ends(values: &[u8]) -> Option<u8> {
    values.first()?.checked_add(*values.last()?)
}

async fn measure(millis: u64, value: u32) -> Result<u8, Failure> {
    with_timeout(Duration::from_millis(5), Timer::after_millis(millis)).await?;
    Ok(u8::try_from(value).map_err(|_| Failure::TooLarge(value))?)
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    info!("{} {} {}", sum_of_ends(&[]), sum_of_ends(&[1, 5, 2]), sum_of_ends(&[200]));
    for (millis, value) in [(1, 7), (9, 7), (1, 700)] {
        let doubled = async { Ok::<_, Failure>(measure(millis, value).await? * 2) }.await;
        info!("{}", doubled);
    }
}
