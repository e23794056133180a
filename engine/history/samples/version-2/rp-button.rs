// embassy-playground 2 {"injections":[{"anchor":{"poll":{"task":"blink","count":1},"after":{"event":"sleep","count":1},"cycles":248972},"action":{"kind":"wake","task":"blink"}}],"schedule":[{"at":"70ms","every":"40ms","action":{"kind":"press","pin":"PIN_16"}},{"at":"90ms","every":"40ms","action":{"kind":"release","pin":"PIN_16"}}],"playhead":{"poll":{"task":"main","count":3},"after":{"event":"line","count":1}},"bookmarks":[{"name":"唤醒之后","anchor":{"poll":{"task":"blink","count":2}}}]}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_time::{Duration, Ticker};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn blink(mut led: Output<'static>) {
    let mut ticker = Ticker::every(Duration::from_millis(3));
    loop {
        led.toggle();
        ticker.next().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let p = embassy_rp::init(Default::default());
    spawner.spawn(blink(Output::new(p.PIN_25, Level::Low)).unwrap());
    let mut button = Input::new(p.PIN_16, Pull::Up);
    loop {
        button.wait_for_falling_edge().await;
        info!("pressed");
    }
}
