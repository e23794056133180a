// embassy-playground 2 {"until":"100ms"}
#![no_std]
#![no_main]

use defmt::{info, warn};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn client(name: &'static str) {
    info!("serving {}", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for name in ["A", "B", "C"] {
        match client(name) {
            Ok(token) => spawner.spawn(token),
            Err(_) => warn!("no room for {}", name),
        }
    }
}
