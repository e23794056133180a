//! The common methods of Option and Result; `expect` panics with its message and the error.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (some, none) = (Some(4_u8), None::<u8>);
    info!("{} {} {}", some.map(|n| n * 2), some.and_then(|n| n.checked_sub(5)), some.filter(|n| *n > 1));
    info!("{} {} {}", none.unwrap_or(1), none.unwrap_or_default(), none.map_or_else(|| 7, |n| n + 1));
    info!("{} {} {} {}", none.or(some), some.xor(some), some.zip(Some('a')), some.is_some_and(|n| n == 4));
    let mut slot = none;
    *slot.get_or_insert_with(|| 1) += 1;
    info!("{} {} {}", slot.replace(9), slot.take(), Some(slot).flatten());
    let failed: Result<u8, &str> = none.ok_or("empty");
    info!(
        "{} {} {}",
        failed.map_err(str::len),
        failed.or_else(|_| some.ok_or(0)),
        failed.unwrap_or_else(|_| 3)
    );
    info!("{} {}", failed.ok(), failed.as_ref().is_err());
    failed.expect("no value");
}
