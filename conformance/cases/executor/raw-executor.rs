//! A raw executor polls one batch for each call of poll, and no more.
#![no_std]
#![no_main]

use cortex_m_rt::entry;
use defmt::info;
use embassy_executor::raw::Executor;
use embassy_futures::yield_now;
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

static EXECUTOR: StaticCell<Executor> = StaticCell::new();

#[embassy_executor::task(pool_size = 2)]
async fn count(name: char) {
    for n in 0..2 {
        info!("{} {}", name, n);
        yield_now().await;
    }
}

#[entry]
fn main() -> ! {
    let executor = &*EXECUTOR.init(Executor::new(usize::MAX as *mut ()));
    executor.spawner().spawn(count('A').unwrap());
    executor.spawner().spawn(count('B').unwrap());
    for pass in 0..4 {
        info!("pass {}", pass);
        unsafe { executor.poll() };
    }
    loop {
        cortex_m::asm::wfi();
    }
}
