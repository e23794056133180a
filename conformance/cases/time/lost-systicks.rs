//! SysTicks that come during a long critical section are counted once.
#![no_std]
#![no_main]

use cortex_m::peripheral::SYST;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Instant;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    critical_section::with(|_| {
        for _ in 0..3 {
            let mut before = SYST::get_current();
            loop {
                let current = SYST::get_current();
                if current > before {
                    break;
                }
                before = current;
            }
        }
        info!("masked: {}", Instant::now().as_ticks());
    });
    info!("unmasked: {}", Instant::now().as_ticks());
}
