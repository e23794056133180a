//! Operands, arguments and fields run left to right, and an assignment's value before its place.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

fn noted(value: usize) -> usize {
    info!("{}", value);
    value
}

struct Pair {
    a: usize,
    b: usize,
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut values = [0; 4];
    values[noted(1)] = noted(2);
    values[noted(3)] += noted(4);
    let pair = Pair { b: noted(5), a: noted(6) };
    let mut x = 1;
    let sum = x + {
        x = 10;
        x
    };
    let short = noted(7) > 9 && noted(8) > 0 || noted(9) > 0;
    info!("{} {} {} {} {}", values, pair.a, pair.b, sum, short);
}
