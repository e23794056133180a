// embassy-playground 1 {"settings":{"tickHz":10,"timeDriver":"systick"}}
//! Loops over integers of 32 and 64 bits, floats, and a table.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicU32, Ordering};
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

static SEED: AtomicU32 = AtomicU32::new(100);

fn crc(bytes: &[u8]) -> u16 {
    let mut crc = 0xffff_u16;
    for &byte in bytes {
        crc ^= u16::from(byte);
        for _ in 0..8 {
            crc = if crc & 1 == 1 { (crc >> 1) ^ 0xa001 } else { crc >> 1 };
        }
    }
    crc
}

fn fibonacci(n: u32) -> u32 {
    if n < 2 { n } else { fibonacci(n - 1) + fibonacci(n - 2) }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let rounds = SEED.fetch_add(1, Ordering::Relaxed);
    info!("start");
    let mut state = rounds;
    let mut table = [0_u8; 64];
    for slot in &mut table {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *slot = (state >> 24) as u8;
    }
    info!("{}", state);
    info!("{}", crc(&table));
    info!("{}", fibonacci(rounds / 10));
    let mut wide = u64::from(state);
    for n in 0..rounds {
        wide = wide.wrapping_mul(31) ^ (wide >> 7).wrapping_add(n.into());
    }
    info!("{}", wide);
    let mut digits = 0;
    for n in 1..rounds {
        digits += state / n % 10;
    }
    info!("{}", digits);
    let mut rest = 0;
    for n in 1..u64::from(rounds) {
        rest += wide % n;
    }
    info!("{}", rest);
    let mut level = 0.0_f32;
    for &sample in &table {
        level = level * 0.9 + f32::from(sample) * 0.1;
    }
    info!("{}", level);
    for end in (1..16).rev() {
        for at in 0..end {
            if table[at] > table[at + 1] {
                table.swap(at, at + 1);
            }
        }
    }
    info!("{}", table[7]);
    info!("{}", table.iter().filter(|n| **n > 99).map(|n| u32::from(*n)).sum::<u32>());
}
