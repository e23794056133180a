//! Sizes and alignments, and the name of the main task.
#![no_std]
#![no_main]
use core::mem::{align_of, size_of};
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

struct Reading {
    id: u8,
    value: u32,
    flags: u16,
}
#[repr(C)]
struct Header {
    a: u8,
    b: u32,
    c: u16,
}
#[repr(C, packed)]
struct Packed {
    a: u8,
    b: u32,
}
#[repr(packed(2))]
struct Halved {
    a: u8,
    b: u64,
}
#[repr(align(32))]
struct Dma([u8; 40]);
#[repr(transparent)]
struct Id(u16);
enum Mode {
    A,
    B,
    C,
}
enum Sparse {
    A = -1,
    B = 200,
}
enum Single {
    Only = 7,
}
#[repr(u32)]
enum Register {
    A = 1,
}
#[repr(u8)]
enum Frame {
    Ping,
    Data(u8, u32, u8),
}
enum Message {
    Ping,
    Data(u32),
    Pair(u8, u8),
}
enum Mixed {
    A(u32, u8, u16),
    B([u8; 2], u8, u16),
    C([u8; 4], u16, u8),
    D(u64, [u8; 7]),
}
enum Odd {
    A([u8; 4], u16, [u8; 3]),
    B([u8; 2], u32, u8),
}

macro_rules! show {
    ($($t:ty),*) => { $(info!("{} {} {}", stringify!($t), size_of::<$t>(), align_of::<$t>());)* };
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    show!(Reading, Header, Packed, Halved, Dma, Id, Mode, Sparse, Single, Register, Frame, Message, Mixed, Odd);
    show!((u8, u64, u8), u128, &str, Instant, Duration, Result<u16, u8>, Result<(), u32>, core::task::Poll<u64>);
    show!(
        Option<u32>,
        Option<&u8>,
        Option<Mode>,
        Option<Message>,
        Option<(bool, u32)>,
        Option<*const u8>,
        Option<Single>
    );
    show!(Option<Header>, Option<Packed>, Option<Dma>, Option<[u8; 3]>, Option<()>, Option<fn()>, Option<Instant>);
    info!("{=[u8]}", embassy_executor::Metadata::for_current_task().await.name().unwrap().as_bytes());
}
