//! A heapless String is written to with `write!`, and keeps what fitted.
#![no_std]
#![no_main]

use core::fmt::Write;
use defmt::info;
use embassy_executor::Spawner;
use heapless::String;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut text: String<12> = String::try_from("t=").unwrap();
    write!(text, "{:>5.1}", 21.55_f32).unwrap();
    text.push('°').unwrap();
    info!("{} {}", text, text.len());
    let result = write!(text, "{}{}", "ab", "cd");
    info!("{} {}", result.is_err(), text.as_str());
    text.truncate(9);
    info!("{} {} {}", text.pop(), text.push_str("123456").is_err(), text.starts_with("t="));
}
