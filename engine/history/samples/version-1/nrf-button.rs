// embassy-playground 1 {"injections":[{"anchor":{"poll":{"task":"blink","count":1},"after":{"event":"timerSet blink","count":1}},"action":{"kind":"wake","task":"main"}}],"schedule":[{"at":"70ms","every":"40ms","action":{"kind":"press","pin":"P0_11"}},{"at":"90ms","every":"40ms","action":{"kind":"release","pin":"P0_11"}}],"playhead":{"poll":{"task":"blink","count":38},"after":{"event":"line","count":2}},"bookmarks":[{"name":"start","anchor":{"after":{"event":"pend main","count":1}}},{"name":"after the wake","anchor":{"poll":{"task":"blink","count":1},"after":{"event":"push main","count":1}}},{"name":"中途","anchor":{"poll":{"task":"blink","count":11},"after":{"event":"sleep","count":1},"cycles":1504}},{"name":"after an input","anchor":{"poll":{"task":"blink","count":37},"after":{"event":"irqReturn GPIOTE","count":1}}}]}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_nrf::gpio::{Input, Level, Output, OutputDrive, Pull};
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
    let p = embassy_nrf::init(Default::default());
    spawner.spawn(blink(Output::new(p.P0_13, Level::Low, OutputDrive::Standard)).unwrap());
    let mut button = Input::new(p.P0_11, Pull::Up);
    loop {
        button.wait_for_falling_edge().await;
        info!("pressed");
    }
}
