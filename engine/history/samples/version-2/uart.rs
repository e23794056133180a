// embassy-playground 2 {"settings":{"chip":"stm32g071rb"},"injections":[{"anchor":{"poll":{"task":"blink","count":1},"after":{"event":"uartByte","count":1},"cycles":14588},"action":{"kind":"wake","task":"blink"}}],"schedule":[{"at":"70ms","every":"40ms","action":{"kind":"send","uart":"USART1","text":"hello\r"}}],"playhead":{"poll":{"task":"main","count":15},"after":{"event":"line","count":1}},"bookmarks":[{"name":"唤醒之后","anchor":{"poll":{"task":"blink","count":2}}}]}
//! The same UART, awaited and blocking, beside a task that blinks. Then it echoes in capitals.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_stm32::gpio::{Level, Output, Speed};
use embassy_stm32::usart::{self, Config, Uart};
use embassy_stm32::{bind_interrupts, dma, peripherals};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

bind_interrupts!(struct Irqs {
    USART1 => usart::InterruptHandler<peripherals::USART1>;
    DMA1_CHANNEL2_3 =>
        dma::InterruptHandler<peripherals::DMA1_CH2>,
        dma::InterruptHandler<peripherals::DMA1_CH3>;
});

#[embassy_executor::task]
async fn blink(mut led: Output<'static>) {
    loop {
        led.toggle();
        Timer::after_millis(5).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let p = embassy_stm32::init(Default::default());
    let led = Output::new(p.PA5, Level::Low, Speed::Low);
    spawner.spawn(blink(led).unwrap());

    let mut config = Config::default();
    config.baudrate = 9600;
    let mut uart = Uart::new(p.USART1, p.PB7, p.PB6, p.DMA1_CH2, p.DMA1_CH3, Irqs, config).unwrap();

    uart.write(b"This line is sent async.\r\n").await.unwrap();
    info!("the async write is done");
    uart.blocking_write(b"This one blocks the CPU.\r\n").unwrap();
    info!("the blocking write is done");

    let mut byte = [0];
    loop {
        uart.read(&mut byte).await.unwrap();
        byte[0] = byte[0].to_ascii_uppercase();
        uart.write(&byte).await.unwrap();
    }
}
