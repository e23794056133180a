//! Strings are UTF-8: lengths in bytes, characters, splitting, trimming and parsing.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let line = "  set 温度=-42, on\n";
    let text = line.trim();
    info!("{} {} {} {}", text.len(), text.chars().count(), text.find('='), &text[4..7]);
    let (command, rest) = text.split_once(' ').unwrap();
    info!("{} {} {}", command == "set", rest.ends_with("on"), rest.strip_prefix("温度="));
    for part in rest.split(['=', ',']) {
        info!("[{}] {}", part, part.parse::<i8>().ok());
    }
    info!("{} {}", "300".parse::<u8>().is_err(), u16::from_str_radix("ff", 16).ok());
    info!("{} {}", text.as_bytes()[4], core::str::from_utf8(&[0xe6, 0xb8]).is_err());
    info!("{} {} {}", 'a'.to_ascii_uppercase(), '7'.to_digit(10), text.split_whitespace().count());
}
