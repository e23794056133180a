//! Floats round to their own width, print their shortest form, and saturate when cast.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (single, double) = (0.1_f32 + 0.2, 0.1_f64 + 0.2);
    info!("{} {} {}", single, double, single as f64);
    log::info!("{} {:?} {:.2} {:8.3}| {:e}", 1.0_f32, 1.0_f32, 2.675, -double, 1234.5);
    log::info!("{} {:?} {} {}", 1e21, 1e21, 1.0 / 0.0, -0.0_f32);
    info!("{} {} {} {}", 300.7_f32 as u8, -1.9_f64 as i32, -1.0_f32 as u32, f32::NAN as i64);
    info!("{} {}", 16_777_217_i32 as f32, u64::MAX as f64);
    let nan = f64::NAN;
    info!("{} {} {} {}", nan == nan, nan < 1.0, nan.max(2.0), (-7.5_f32 % 2.0).abs());
    info!("{:#x} {}", 1.5_f32.to_bits(), f32::EPSILON);
}
