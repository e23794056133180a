//! A raw executor polls one batch each time that it is told to.
#![no_std]
#![no_main]

use cortex_m_rt::entry;
use defmt::info;
use embassy_executor::raw;
use embassy_futures::yield_now;
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

static EXECUTOR: StaticCell<raw::Executor> = StaticCell::new();

#[embassy_executor::task(pool_size = 2)]
async fn worker(name: char) {
    info!("{} starts", name);
    yield_now().await;
    info!("{} ends", name);
}

#[entry]
fn main() -> ! {
    // The context that the Cortex-M pender takes for thread mode.
    let executor = &*EXECUTOR.init(raw::Executor::new(usize::MAX as *mut ()));
    for name in ['A', 'B'] {
        executor.spawner().spawn(worker(name).unwrap());
    }
    for pass in 0..3 {
        info!("pass {}", pass);
        unsafe { executor.poll() };
    }
    loop {
        cortex_m::asm::wfi();
    }
}
