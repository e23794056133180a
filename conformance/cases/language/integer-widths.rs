//! Every integer width wraps, saturates and checks exactly.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

macro_rules! edges {
    ($($type:ty),*) => {$(
        let (least, most) = (<$type>::MIN, <$type>::MAX);
        info!("{} {} {} {} {}", most, most.wrapping_add(1), most.wrapping_mul(most - 2), least.saturating_sub(1), most.checked_add(1));
    )*};
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    edges!(u8, i8, u16, i16, u32, i32, u64, i64, u128, i128, usize, isize);
}
