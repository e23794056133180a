// Expected: the last two bytes ("lo") are cut off: write returns with 2 unsent, and dropping the last half turns the UART clock off (embassy-stm32/src/usart/mod.rs:1134-1157). Run: --print uart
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
    let mut c = usart::Config::default(); c.baudrate = 9600;
    let mut tx = usart::UartTx::new_blocking(p.USART1, p.PA9, c).unwrap();
    tx.blocking_write(b"hello").unwrap();
}
