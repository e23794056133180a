// embassy-playground 1 {"settings":{"tickHz":1000000},"until":"2s"}
//! Batches, a timer, preemption, an old waker and a slot that is used twice. `named` is in hooks.rs.
#![no_std]
#![no_main]

use core::future::poll_fn;
use core::task::Poll;
use cortex_m_rt::entry;
use cortex_m_semihosting::debug;
use defmt::info;
use embassy_executor::{Executor, InterruptExecutor, Spawner};
use embassy_futures::yield_now;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::waitqueue::AtomicWaker;
use embassy_time::{Duration, Instant, Timer, block_for};
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();
static LOW: StaticCell<Executor> = StaticCell::new();
static OLD: AtomicWaker = AtomicWaker::new();

#[embassy_executor::task(pool_size = 3)]
async fn worker() {
    for _ in 0..3 {
        block_for(Duration::from_millis(100));
        yield_now().await;
    }
}

#[embassy_executor::task]
async fn high() {
    for millis in [140, 340, 640] {
        Timer::at(Instant::from_millis(millis)).await;
        info!("high at {} ms", millis);
        block_for(Duration::from_millis(20));
    }
}

#[embassy_executor::task]
async fn brief() {
    poll_fn(|cx| {
        OLD.register(cx.waker());
        Poll::Ready(())
    })
    .await;
}

#[embassy_executor::task]
async fn boss(spawner: Spawner) {
    spawner.spawn(named("brief", brief().unwrap()));
    Timer::at(Instant::from_millis(450)).await;
    OLD.wake();
    Timer::at(Instant::from_millis(750)).await;
    yield_now().await;
    yield_now().await;
    spawner.spawn(named("brief", brief().unwrap()));
    yield_now().await;
    yield_now().await;
    info!("done");
    debug::exit(debug::EXIT_SUCCESS);
}

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[entry]
fn main() -> ! {
    interrupt::UART4.set_priority(Priority::P6);
    HIGH.start(interrupt::UART4).spawn(named("high", high().unwrap()));
    LOW.init(Executor::new()).run(|spawner| {
        for _ in 0..3 {
            spawner.spawn(named("worker", worker().unwrap()));
        }
        spawner.spawn(named("boss", boss(spawner).unwrap()));
    })
}
