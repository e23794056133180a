//! Shifts, division, powers and byte order, signed and unsigned.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (bits, signed, wide) = (0b1011_0000_u8, -7_i32, 0x8000_0001_0000_0003_u64);
    info!("{} {} {} {} {}", bits << 1, bits >> 4, bits as i8 >> 4, !bits, bits.rotate_left(3));
    info!("{} {} {} {}", bits.count_ones(), bits.leading_zeros(), bits.trailing_zeros(), bits.reverse_bits());
    info!(
        "{} {} {} {} {}",
        signed / 2,
        signed % 2,
        signed.rem_euclid(3),
        signed.div_euclid(2),
        signed.pow(3)
    );
    info!("{} {} {} {}", signed.abs(), signed.signum(), signed.abs_diff(5), signed.clamp(-3, 3));
    info!("{} {} {} {} {}", wide >> 31, wide << 33, wide / 1_000_003, wide % 97, wide as i64 >> 40);
    info!("{} {}", wide.to_be_bytes(), u32::from_le_bytes([1, 2, 3, 200]));
    info!("{} {} {}", 250_u8.overflowing_add(10), 17_u32.div_ceil(5), 100_u16.next_power_of_two());
    info!("{}", u128::from(wide) * u128::from(wide) / 3);
}
