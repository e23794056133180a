//! `let`-`else`, `if let` chains and `while let`.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

fn half(value: Option<u8>) -> u8 {
    let Some(number @ 1..) = value else {
        return 99;
    };
    number / 2
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    info!("{} {} {}", half(None), half(Some(0)), half(Some(9)));
    let mut inputs = [Some(4), None, Some(7), Some(8)].into_iter();
    while let Some(input) = inputs.next() {
        if let Some(number) = input
            && number % 2 == 0
            && let Ok(small) = u8::try_from(number * 40)
        {
            info!("{}", small);
        } else {
            info!("no");
        }
    }
}
