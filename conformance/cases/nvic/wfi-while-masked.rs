//! `WFI` returns for a pending interrupt even while it is masked, and the handler runs on unmasking.
#![no_std]
#![no_main]

use cortex_m_rt::entry;
use defmt::info;
use embassy_time::Instant;
use {defmt_rtt as _, panic_probe as _};

#[entry]
fn main() -> ! {
    for _ in 0..2 {
        critical_section::with(|_| {
            cortex_m::asm::dsb();
            cortex_m::asm::wfi();
            info!("awake at {}", Instant::now().as_ticks());
        });
        info!("unmasked at {}", Instant::now().as_ticks());
    }
    loop {
        cortex_m::asm::wfi();
    }
}
