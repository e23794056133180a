//! A heapless Vec gives an item back when it is full, and acts as a slice.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use heapless::Vec;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut list: Vec<u16, 4> = (1..4).collect();
    info!("{} {} {}", list.push(4), list.push(5), list.is_full());
    info!("{} {} {}", list.remove(0), list.swap_remove(0), list.pop());
    list.insert(0, 7).unwrap();
    info!("{} {}", list.extend_from_slice(&[1, 2, 3]).is_err(), list.extend_from_slice(&[8, 9]).is_ok());
    let copy = list.clone();
    list.retain(|n| n % 2 == 0);
    for n in &mut list {
        *n *= 10;
    }
    info!("{} {} {} {}", list, copy.as_slice(), list.capacity(), list == copy);
    list.clear();
    log::info!("{:?} {:?}", list, copy.into_iter().max());
}
