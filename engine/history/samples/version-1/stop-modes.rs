// embassy-playground 1 {"until":"2s","injections":[{"anchor":{"poll":{"task":"main","count":2},"after":{"event":"pending main","count":1}},"action":{"kind":"wake","task":"main"}}],"schedule":[{"at":"70ms","every":"40ms","action":{"kind":"wake","task":"main"}}],"playhead":{"poll":{"task":"main","count":6},"after":{"event":"pending main","count":1}},"bookmarks":[{"name":"start","anchor":{"after":{"event":"pend main","count":1}}},{"name":"after the wake","anchor":{"poll":{"task":"main","count":2},"after":{"event":"takeAll","count":1}}},{"name":"中途","anchor":{"poll":{"task":"main","count":3},"after":{"event":"sleep","count":1},"cycles":668}},{"name":"after an input","anchor":{"poll":{"task":"main","count":4},"after":{"event":"push main","count":1}}}]}
//! Four pauses, and a different reason each time for how deeply the chip sleeps.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::rcc::{StopMode, WakeGuard};
use embassy_time::{Duration, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main(
    executor = "embassy_stm32::executor::Executor",
    entry = "cortex_m_rt::entry"
)]
async fn main(_spawner: Spawner) {
    let mut config = embassy_stm32::Config::default();
    config.min_stop_pause = Duration::from_millis(200);
    let _p = embassy_stm32::init(config);
    loop {
        info!("a short pause");
        Timer::after_millis(100).await;

        info!("a long pause");
        Timer::after_millis(300).await;

        for mode in [StopMode::Stop2, StopMode::Stop1] {
            info!("a long pause, with {} forbidden", mode);
            let _guard = WakeGuard::new(mode);
            Timer::after_millis(300).await;
        }
    }
}
