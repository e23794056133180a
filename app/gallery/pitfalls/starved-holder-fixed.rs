// embassy-playground 2 {"until":"30ms"}
//! A FairSemaphore queues its waiters, so they sleep until the holder is done.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::semaphore::{FairSemaphore, Semaphore};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static BUS: FairSemaphore<CriticalSectionRawMutex, 2> = FairSemaphore::new(1);
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task(pool_size = 2)]
async fn urgent(name: char) {
    Timer::after_millis(1).await;
    let _bus = BUS.acquire(1).await.unwrap();
    info!("{} has the bus", name);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    interrupt::UART4.set_priority(Priority::P6);
    let high = HIGH.start(interrupt::UART4);
    let _bus = BUS.acquire(1).await.unwrap();
    high.spawn(urgent('A').unwrap());
    high.spawn(urgent('B').unwrap());
    Timer::after_millis(3).await;
    info!("main frees the bus");
}
