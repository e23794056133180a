//! What is left in a heapless String that runs out of room.
#![no_std]
#![no_main]
use core::fmt::Write;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use heapless::String;
use {defmt_rtt as _, panic_probe as _};
#[derive(Debug)]
struct P {
    x: i8,
    name: &'static str,
}
fn all<const N: usize>() {
    macro_rules! t { ($($a:tt)*) => {{ let mut s = String::<N>::new(); let r = write!(s, $($a)*); info!("{} {} [{}]", N, r.is_ok(), s.as_str()); }} }
    let (f, n) = (-123.456f32, -12345);
    t!("{}", f);
    t!("{:.2}", f);
    t!("{:9.1}", f);
    t!("{:09.1}", f);
    t!("{:e}", f);
    t!("{:?}", 1e-7f64);
    t!("{}", 0.00012f32);
    t!("{}", 1200000f32);
    t!("{:.6}", 1.5f32);
    t!("{:?}", 100f32);
    t!("{}", n);
    t!("{:#x}", 0xabcdeu32);
    t!("{:?}", "abc\ndef");
    t!("{:?}", 'é');
    t!("{:?}", '\n');
    t!("{:?}", P { x: -1, name: "ab" });
    t!("{:#?}", Some(1));
    t!("{:?}", [10, 20]);
    t!("{:?}", (1, "x"));
    t!("{:?}", core::time::Duration::from_micros(12345));
    t!("ab{}cd{}", "xy", 1);
    t!("{:>6}", "abc");
    t!("{}", f32::NEG_INFINITY);
}
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    all::<1>();
    all::<2>();
    all::<3>();
    all::<5>();
    all::<6>();
}
