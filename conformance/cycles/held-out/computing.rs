// embassy-playground 1 {"settings":{"tickHz":10,"timeDriver":"systick"}}
//! A sieve, a greatest common divisor, a matrix product, a hash, a filter and a parser.
#![no_std]
#![no_main]

use core::sync::atomic::{AtomicUsize, Ordering};
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

static SIZE: AtomicUsize = AtomicUsize::new(200);

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let size = SIZE.fetch_add(1, Ordering::Relaxed);
    info!("start");
    let mut is_prime = [true; 256];
    for n in 2..size {
        if is_prime[n] {
            for multiple in (n * n..size).step_by(n) {
                is_prime[multiple] = false;
            }
        }
    }
    info!("{}", is_prime[2..size].iter().filter(|prime| **prime).count());
    info!("{}", (1..size as u32).map(|n| gcd(n, 360)).sum::<u32>());
    let matrix: [[usize; 6]; 6] =
        core::array::from_fn(|row| core::array::from_fn(|column| row * size + column));
    let mut product = [[0; 6]; 6];
    for row in 0..6 {
        for column in 0..6 {
            for k in 0..6 {
                product[row][column] += matrix[row][k] * matrix[k][column];
            }
        }
    }
    info!("{}", product[size % 6][size % 5]);
    info!(
        "{}",
        is_prime[..size].iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &bit| (hash ^ u64::from(bit))
            .wrapping_mul(0x100_0000_01b3))
    );
    let mut root = 1.0_f32;
    for _ in 0..20 {
        root = (root + size as f32 / root) / 2.0;
    }
    info!("{}", root);
    let (mut number, mut total) = (0, 0);
    for byte in "12,345,6,78,901,23,4,567,".bytes().cycle().take(size) {
        match byte {
            b'0'..=b'9' => number = number * 10 + u32::from(byte - b'0'),
            _ => total += core::mem::take(&mut number),
        }
    }
    info!("{}", total);
}
