// embassy-playground 1 {"settings":{"tickHz":1000},"until":"20ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::mutex::Mutex;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static BUS: Mutex<CriticalSectionRawMutex, ()> = Mutex::new(());
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task(pool_size = 2)]
async fn urgent(name: char) {
    Timer::after_millis(1).await;
    let _bus = BUS.lock().await;
    info!("{} has the bus", name);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    interrupt::UART4.set_priority(Priority::P6);
    let high = HIGH.start(interrupt::UART4);
    let _bus = BUS.lock().await;
    high.spawn(urgent('A').unwrap());
    high.spawn(urgent('B').unwrap());
    Timer::after_millis(3).await;
    info!("main frees the bus");
}
