//! An executor made by hand runs the closure first, and polls only after it returns.
#![no_std]
#![no_main]

use cortex_m_rt::entry;
use defmt::info;
use embassy_executor::Executor;
use static_cell::StaticCell;
use {defmt_rtt as _, panic_probe as _};

static EXECUTOR: StaticCell<Executor> = StaticCell::new();

#[embassy_executor::task(pool_size = 2)]
async fn worker(id: u8) {
    info!("worker {}", id);
}

#[entry]
fn main() -> ! {
    info!("before");
    EXECUTOR.init(Executor::new()).run(|spawner| {
        spawner.spawn(worker(1).unwrap());
        spawner.spawn(worker(2).unwrap());
        info!("spawned");
    })
}
