//! Formatting a field of a packed struct takes a reference to it.
#![no_std]
#![no_main]

use defmt::println;
use {defmt_rtt as _, panic_probe as _};

#[repr(C, packed)]
struct Frame {
    id: u8,
    len: u32,
}

#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    let f = Frame { id: 1, len: 2 };
    println!("{} {}", f.id, f.len);
}
