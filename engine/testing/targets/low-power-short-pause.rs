#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
#[embassy_executor::main(executor = "embassy_stm32::executor::Executor", entry = "cortex_m_rt::entry")]
async fn main(_s: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    Timer::after_millis(100).await;
    info!("woke");
}
