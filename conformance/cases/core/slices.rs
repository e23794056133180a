//! Slicing, searching, copying and sorting; a range past the end panics.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut values = [5_u8, 3, 8, 1, 9, 2];
    info!("{} {} {} {}", values[1..=2], values.get(9), values.split_at(4).1, values.contains(&8));
    values.swap(0, 5);
    values[..3].reverse();
    values.rotate_left(1);
    info!("{}", values);
    values.sort_unstable();
    info!("{} {} {}", values, values.binary_search(&4), values.starts_with(&[1, 2]));
    let (left, right) = values.split_at_mut(3);
    left.copy_from_slice(right);
    right[1..].fill(0);
    for chunk in values.chunks(4) {
        info!("{}", chunk);
    }
    info!("{}", values.windows(2).filter(|pair| pair[0] < pair[1]).count());
    let end = usize::from(values[1]);
    info!("{}", values[2..end]);
}
