//! The program's own Display and Debug, through `log`, `hprintln!` and defmt's adapters.
#![no_std]
#![no_main]

use core::fmt;
use cortex_m_semihosting::hprintln;
use defmt::{Debug2Format, Display2Format, info};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

struct Celsius(i16);

impl fmt::Display for Celsius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{} C", self.0 / 10, self.0 % 10)
    }
}

impl fmt::Debug for Celsius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Celsius").field("tenths", &self.0).finish_non_exhaustive()
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let room = Celsius(215);
    log::info!("{} {:?}", room, [&room]);
    cortex_m_semihosting::hprint!("in two ");
    hprintln!("parts: {}", format_args!("<{room}>"));
    info!("{} {}", Display2Format(&room), Debug2Format(&room));
}
