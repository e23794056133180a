//! A program can end the run through semihosting.
#![no_std]
#![no_main]

use cortex_m_semihosting::debug;
use cortex_m_semihosting::hprintln;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    hprintln!("bye");
    debug::exit(debug::EXIT_SUCCESS);
    hprintln!("not reached");
}
