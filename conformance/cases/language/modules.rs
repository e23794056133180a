//! Inline modules with paths, renames, globs, re-exports, aliases, statics and constant functions.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

mod config {
    pub type Count = u16;
    pub const SLOTS: usize = super::square(2) + 1;
    pub static TABLE: [Count; SLOTS] = {
        let mut table = [0; SLOTS];
        let mut index = 0;
        while index < SLOTS {
            table[index] = crate::square(index) as Count;
            index += 1;
        }
        table
    };

    pub(crate) mod math {
        pub fn factorial(n: u64) -> u64 {
            if n == 0 { 1 } else { n * self::factorial(n - 1) }
        }
    }

    pub use math::factorial as product;
}

const fn square(n: usize) -> usize {
    n * n
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    use config::*;
    fn last() -> Count {
        TABLE[SLOTS - 1]
    }
    info!("{} {} {}", TABLE, last(), product(20));
}
