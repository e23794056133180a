//! Every operator and cast, on the edges of every width, folded into one hash for each.
#![allow(warnings)]
struct Hash(u64);
impl Hash {
    fn add(&mut self, value: u128) { self.0 = (self.0 ^ value as u64).rotate_left(7).wrapping_add((value >> 64) as u64).wrapping_mul(0x100000001b3) }
}

macro_rules! integers {
    ($($t:ident)*) => {$({
        let edges = [0, 1, 2, 7, $t::MAX, $t::MAX - 1, $t::MIN, $t::MIN + 1, $t::MAX / 3, !0, (9007199254740993u64 as $t), (4294967296u64 as $t)];
        let (mut math, mut order, mut casts) = (Hash(1), Hash(1), Hash(1));
        for a in edges {
            for b in edges {
                if a.checked_add(b).is_some() { math.add((a + b) as u128) }
                if a.checked_sub(b).is_some() { math.add((a - b) as u128) }
                if a.checked_mul(b).is_some() { math.add((a * b) as u128) }
                if a.checked_div(b).is_some() { math.add((a / b) as u128); math.add((a % b) as u128) }
                for v in [a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b), a & b, a | b, a ^ b, a.wrapping_shl(b as u32), a.wrapping_shr(b as u32)] { math.add(v as u128) }
                for v in [a < b, a <= b, a == b, a != b, a > b, a >= b] { order.add(v as u128) }
            }
            for v in [!a, a << 3u64, a >> 3i8] { math.add(v as u128) }
            for v in [a.count_ones(), a.leading_zeros(), a.trailing_zeros()] { math.add(v as u128) }
            order.add(match a { $t::MIN..=1 => 0, 2 | 7 => 1, $t::MAX => 2, _ => 3 });
            for v in [a as u8 as u128, a as i8 as u128, a as u16 as u128, a as i16 as u128, a as u32 as u128, a as i32 as u128, a as u64 as u128, a as i64 as u128] { casts.add(v) }
            casts.add((a as f32).to_bits() as u128);
            casts.add((a as f64).to_bits() as u128);
        }
        for f in [0.0, -0.9, 255.5, -129.0, 4294967296.0, 1e19, -1e40, f64::NAN, f64::INFINITY] { casts.add(f as $t as u128); casts.add(f as f32 as $t as u128) }
        println!("{} {:x} {:x} {:x}", stringify!($t), math.0, order.0, casts.0);
    })*};
}

#[derive(Clone, Copy)]
enum Level { Low = -2, Middle, High = 300 }
const fn fibonacci(n: u32) -> u64 { if n < 2 { n as u64 } else { fibonacci(n - 1) + fibonacci(n - 2) } }
const SQUARES: [u16; 5] = { let mut table = [0; 5]; let mut i = 0; while i < 5 { table[i] = (i * i) as u16; i += 1; } table };
static FIBONACCI: u64 = fibonacci(15);

fn main() {
    integers!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128);
    println!("{} {} {} {}", Level::Low as i64, Level::Middle as u8, Level::High as u8, Level::High as i32);
    println!("{} {} {} {} {}", -1i8 as u16, 200u8 as i8, 1u8 << 7, -7 / 2, -7 % 2);
    println!("{} {} {} {}", 0.1f32 + 0.2, 7.5f64 % 2.0, f64::NAN <= 1.0, (1u64 << 60 | 1 << 36 | 1) as f32);
    println!("{:x} {:x} {}", (-f32::NAN).to_bits(), f64::NAN.to_bits(), -std::hint::black_box(0.0f64));
    println!("{:?} {} {} {}", SQUARES, FIBONACCI, 'é' as u8, 97u8 as char);
    println!("{} {} {}", size_of::<(u8, u32, u16)>(), size_of::<[u16; 3]>(), size_of::<Hash>());
}
