//! A message that is too detailed is not shown, and its arguments are not evaluated.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use log::{LevelFilter, debug, error, info, trace, warn};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut evaluated = 0;
    let mut count = || {
        evaluated += 1;
        evaluated
    };
    for level in [LevelFilter::Trace, LevelFilter::Info, LevelFilter::Off, LevelFilter::Error] {
        log::set_max_level(level);
        trace!("{}", count());
        debug!("{}", count());
        info!("{}", count());
        warn!("{}", count());
        error!("{} at {:?}", count(), log::max_level());
    }
}
