//! The ways to split text and slices, at their edges.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use heapless::Vec;
use {defmt_rtt as _, panic_probe as _};

fn show<'a>(pieces: impl Iterator<Item = &'a str>) {
    log::info!("{:?}", pieces.collect::<Vec<_, 8>>());
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for text in ["", ",", "é,,b", "a,b,"] {
        show(text.rsplit(','));
        show(text.split_terminator(','));
        show(text.split_inclusive(','));
        show(text.split_inclusive(""));
        show(text.matches(char::is_alphabetic));
    }
    info!("{} [{}]", "aaaaa".match_indices("aa").last(), "\t x\u{a0}\n".trim_ascii());
    let mut bytes = [1, 2, 3];
    for byte in bytes.each_mut() {
        *byte *= 2;
    }
    info!("{} {} {}", bytes.split_first_chunk::<2>(), bytes.last_chunk::<2>(), bytes.last_chunk::<4>());
    info!("{} {} {}", bytes.iter().is_sorted(), bytes.iter().rev().is_sorted(), u8::max_value());
}
