//! Constants that are worked out in types and patterns.
#![no_std]
#![no_main]
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};
const N: usize = {
    let mut n = 1;
    while n * n < 30 {
        n += 1
    }
    n
};
const fn fnv(s: &str) -> u32 {
    let b = s.as_bytes();
    let (mut h, mut i) = (0x811c9dc5u32, 0);
    while i < b.len() {
        h = (h ^ b[i] as u32).wrapping_mul(0x01000193);
        i += 1
    }
    h
}
const PERIOD: Duration = Duration::from_millis(1000 / 60);
const START: u32 = fnv("start");
const SLOTS: usize = 4;
#[derive(Clone, Copy)]
struct V<T, const D: usize>([T; D]);
impl<T: Copy + core::ops::Add<Output = T>, const D: usize> core::ops::Add for &V<T, D> {
    type Output = V<T, D>;
    fn add(self, o: Self) -> V<T, D> {
        V(core::array::from_fn(|i| self.0[i] + o.0[i]))
    }
}
impl core::ops::Mul<V<f32, 2>> for f32 {
    type Output = V<f32, 2>;
    fn mul(self, v: V<f32, 2>) -> V<f32, 2> {
        V(v.0.map(|x| x * self))
    }
}
type Nested = [[u8; N]; SLOTS];
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let g: Nested = [[1; N]; SLOTS];
    info!(
        "{} {} {}",
        g.len(),
        size_of::<Nested>(),
        match fnv("start") {
            START => 1,
            _ => 0,
        }
    );
    let v = V([1.5f32, 2.0]);
    info!("{}", (2.0 * (&v + &v)).0);
    let x = 'found: {
        for (i, r) in g.iter().enumerate() {
            if i == 2 {
                break 'found r[0];
            }
        }
        0
    };
    let mut sieve = [true; 50];
    for i in 2..50 {
        if sieve[i] {
            (i * i..50).step_by(i).for_each(|k| sieve[k] = false)
        }
    }
    info!("{} {}", x, sieve.iter().skip(2).filter(|&&p| p).count());
    let i = sieve.len();
    info!("{}", sieve[i - 60 + 20]);
}
