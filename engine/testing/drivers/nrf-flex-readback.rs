// Expected: is_high=false. set_as_output disconnects the input buffer (embassy-nrf/src/gpio.rs:365).
#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
use embassy_nrf::gpio::*;
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let p = embassy_nrf::init(Default::default());
    let mut f = Flex::new(p.P0_13);
    f.set_as_output(OutputDrive::Standard);
    f.set_high();
    info!("is_high={}", f.is_high());
}
