//! Numbers as heapless text, and slices in chunks.
#![no_std]
#![no_main]
use core::fmt::Write;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use heapless::{Deque, String, Vec};
use {defmt_rtt as _, panic_probe as _};
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let mut v: Vec<u8, 8> = Vec::new();
    v.extend_from_slice(b"$GP,12").ok();
    v.rotate_right(1);
    v.insert(0, b' ').unwrap();
    info!(
        "{} {} {}",
        v.trim_ascii(),
        v.starts_with(b" "),
        core::str::from_utf8(&v).ok().and_then(|s| s.rsplit(',').next())
    );
    let mut s: String<16> = String::try_from(42u32).unwrap();
    s.push('°').unwrap();
    writeln!(s, "C").unwrap();
    let t: String<4> = "abc".parse().unwrap();
    info!(
        "{} {} {}",
        s,
        t < String::<4>::try_from("abd").unwrap(),
        s.chars().rev().filter(char::is_ascii_alphabetic).count()
    );
    let mut d: Deque<u8, 3> = Deque::new();
    for i in 0..5 {
        if d.is_full() {
            d.pop_front();
        }
        d.push_back(i).unwrap();
    }
    info!("{} {}", d.as_slices(), v.chunks(3).map(<[u8]>::len).max());
    info!("{}", [1u8, 1, 2].chunk_by(|a, b| a == b).count());
    let (head, tail) = v.as_chunks::<2>();
    info!("{} {}", head, tail);
    info!("{} {}", [3, 1].iter().eq([3, 1].iter()), [1u8, 2].each_ref().map(|x| x + 1));
    info!("{} {}", Some(2).is_none_or(|x| x > 1), 1);
    info!("{}", (1..=5u32).rev().step_by(2).flat_map(|x| [x, x]).skip(1).min_by_key(|x| x % 3));
    info!("{} {}", i16::from_ne_bytes([1, 2]), 5u8.cast_signed());
}
