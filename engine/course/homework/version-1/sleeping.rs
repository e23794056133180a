// embassy-playground 1 {"settings":{"platform":"stm32-low-power"},"until":"1s"}
#![no_std]
#![no_main]

use core::future::pending;
use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::rcc::{StopMode, WakeGuard};
use embassy_time::{Duration, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn sensor() {
    for n in 1.. {
        Timer::after_millis(200).await;
        info!("sample {}", n);
    }
}

#[embassy_executor::main(
    executor = "embassy_stm32::executor::Executor",
    entry = "cortex_m_rt::entry"
)]
async fn main(spawner: Spawner) {
    let mut config = embassy_stm32::Config::default();
    config.min_stop_pause = Duration::from_millis(250);
    let _p = embassy_stm32::init(config);

    let _setting_up = WakeGuard::new(StopMode::Stop1);
    Timer::after_millis(5).await;
    spawner.spawn(sensor().unwrap());

    pending::<()>().await;
}
