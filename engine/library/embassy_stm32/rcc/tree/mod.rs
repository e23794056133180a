//! The clock tree of the part that the program is built for: sources, then PLLs, then buses.

mod buses;
mod config;
mod factors;
mod limits;
#[cfg(not(any(stm32c0, stm32u3)))]
mod pll;
mod power;
mod sources;

pub use buses::*;
pub use config::*;
pub use factors::*;
#[cfg(not(any(stm32c0, stm32u3)))]
pub use pll::*;
pub use power::*;
pub use sources::*;

/// A clock that the config relies on.
fn needed(name: &str, hz: Option<u32>) -> u32 {
    match hz {
        Some(hz) => hz,
        None => panic!("rcc: {} is used, but the config leaves it off", name),
    }
}

fn within(name: &str, hz: u32, (least, most): limits::Range) -> u32 {
    assert!(hz >= least, "rcc: {} is {} Hz, below its limit of {} Hz", name, hz, least);
    assert!(hz <= most, "rcc: {} is {} Hz, above its limit of {} Hz", name, hz, most);
    hz
}
