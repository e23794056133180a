// embassy-playground 2 {"settings":{"tickHz":1000},"until":"40ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

static ON_UART4: InterruptExecutor = InterruptExecutor::new();
static ON_UART5: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { ON_UART4.on_interrupt() }
}

#[interrupt]
unsafe fn UART5() {
    unsafe { ON_UART5.on_interrupt() }
}

#[embassy_executor::task(pool_size = 2)]
async fn job(name: char, start: u64, work: u64) {
    Timer::after_millis(start).await;
    block_for(Duration::from_millis(work));
    info!("{} is done", name);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let _p = embassy_stm32::init(Default::default());
    interrupt::UART4.set_priority(Priority::P7);
    interrupt::UART5.set_priority(Priority::P6);
    let p7 = ON_UART4.start(interrupt::UART4);
    let p6 = ON_UART5.start(interrupt::UART5);
    p7.spawn(job('A', 2, 6).unwrap());
    p6.spawn(job('B', 6, 4).unwrap());
    block_for(Duration::from_millis(7));
    info!("main is done");
}
