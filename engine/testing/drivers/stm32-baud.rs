// Expected: Some(BaudrateTooHigh) and Some(BaudrateTooLow) on an F4 at 16 MHz (embassy-stm32/src/usart/mod.rs find_and_set_brr).
#![no_std]
#![no_main]
use defmt::*;
use {defmt_rtt as _, panic_probe as _};
use embassy_executor::Spawner;
use embassy_time::*;
use embassy_stm32::usart;
#[embassy_executor::main]
async fn main(_s: Spawner) {
    let p = embassy_stm32::init(Default::default());
    let mut c = usart::Config::default(); c.baudrate = 100_000_000;
    info!("{}", usart::UartTx::new_blocking(p.USART1, p.PA9, c).err());
    c.baudrate = 50;
    info!("{}", usart::UartTx::new_blocking(p.USART2, p.PA2, c).err());
}
