//! Ranges, alternatives, guards, bindings, constants, slices and references in patterns.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

const LIMIT: i32 = 100;

fn describe(values: &[i32]) {
    match values {
        [] => info!("empty"),
        [LIMIT] => info!("the limit"),
        [digit @ (0..=4 | 7)] => info!("digit {}", digit),
        [..0, ..] => info!("starts negative"),
        [first, .., last] if first == last => info!("ends meet"),
        &[first, ref rest @ ..] => info!("{} then {}", first, rest),
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for values in [&[][..], &[100], &[7], &[5], &[-1, 2], &[3, 9, 3], &[3, 9, 4]] {
        describe(values);
    }
    let mut nested = (Some((1, 'x')), "on");
    if let (Some((count, 'a'..='z')), _) = &mut nested {
        *count += 1;
    }
    info!("{} {}", nested.0, matches!(nested, (Some(_), "on" | "off")));
}
