// Expected: builds with cortex-m 0.7.10 (src/peripheral/scb.rs:909).
#![no_std]
#![no_main]
#[embassy_executor::main]
async fn main(_s: embassy_executor::Spawner) { cortex_m::Peripherals::take().unwrap().SCB.set_sevonpend(); }
