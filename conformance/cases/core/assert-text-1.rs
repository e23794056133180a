//! The text of a failed assertion is spaced afresh.
#![no_std]
#![no_main]
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (a, b) = (1u8, [2u8]); let f = |x: u8| x;
    assert!(a==b[0]&&!( -1i8>=0 )||b.iter( ).any(|&x|x==*&9)&&f(a)as u32==2);
}
