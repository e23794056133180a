// embassy-playground 2 {"playhead":{"poll":{"task":"main","count":1},"after":{"event":"pending main","count":1},"cycles":800000}}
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
