//! `as` truncates and extends by the source's sign; `From` and `TryFrom` never lose a value.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (wide, negative) = (0x1234_5678_9abc_def0_u64, -2_i8);
    info!("{} {} {} {} {}", wide as u8, wide as i8, wide as i16, wide as i32, wide as usize);
    info!("{} {} {} {}", negative as u8, negative as u32, negative as u64, negative as u128);
    info!("{} {} {} {}", true as i32, 'é' as u32, '中' as u8, 97_u8 as char);
    info!("{} {}", u64::from(u32::MAX) + 1, i16::from(negative));
    let small: Result<u8, _> = 300_i32.try_into();
    info!("{} {} {}", small.is_err(), u16::try_from(negative).ok(), i8::try_from(127_u64).ok());
}
