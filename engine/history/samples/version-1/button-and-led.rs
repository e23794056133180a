// embassy-playground 1 {"injections":[{"anchor":{"poll":{"task":"blink","count":1},"after":{"event":"timerSet blink","count":1}},"action":{"kind":"wake","task":"main"}}],"schedule":[{"at":"70ms","every":"40ms","action":{"kind":"press","pin":"PC13"}},{"at":"90ms","every":"40ms","action":{"kind":"release","pin":"PC13"}}],"playhead":{"poll":{"task":"main","count":5},"after":{"event":"line","count":2}},"bookmarks":[{"name":"start","anchor":{"after":{"event":"pend main","count":1}}},{"name":"after the wake","anchor":{"poll":{"task":"blink","count":1},"after":{"event":"push main","count":1}}},{"name":"中途","anchor":{"poll":{"task":"main","count":2},"after":{"event":"sleep","count":1},"cycles":122416}},{"name":"after an input","anchor":{"poll":{"task":"main","count":3},"after":{"event":"pend main","count":1}}}]}
//! One task blinks an LED, and another toggles a second LED at each press of a button.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::exti::{self, ExtiInput};
use embassy_stm32::gpio::{Level, Output, Pull, Speed};
use embassy_stm32::{bind_interrupts, interrupt};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

bind_interrupts!(struct Irqs {
    EXTI15_10 => exti::InterruptHandler<interrupt::typelevel::EXTI15_10>;
});

#[embassy_executor::task]
async fn blink(mut led: Output<'static>) {
    loop {
        led.toggle();
        Timer::after_millis(200).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let p = embassy_stm32::init(Default::default());
    let heartbeat = Output::new(p.PB0, Level::Low, Speed::Low);
    spawner.spawn(blink(heartbeat).unwrap());

    let mut lamp = Output::new(p.PA5, Level::Low, Speed::Low);
    let mut button = ExtiInput::new(p.PC13, p.EXTI13, Pull::Up, Irqs);
    loop {
        button.wait_for_falling_edge().await;
        lamp.toggle();
        info!("pressed");
    }
}
