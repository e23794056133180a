//! Each kind of argument that `#[task]` refuses, in embassy's words.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Borrower<'a>(&'a u8);

#[embassy_executor::task]
async fn elided(_value: &u8) {}

#[embassy_executor::task]
async fn anonymous(_value: Option<Borrower<'_>>) {}

#[embassy_executor::task]
async fn opaque(_value: impl Sized) {}

#[embassy_executor::task]
async fn destructures((_a, _b): (u8, u8)) {}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {}
