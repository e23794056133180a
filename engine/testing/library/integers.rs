use core::num::{NonZeroU8, Wrapping};

macro_rules! common {
    ($($t:ident)*) => {$({
        println!("{} {} {} {}", stringify!($t), $t::MIN, $t::MAX, $t::BITS);
        for (a, b) in [($t::MAX, 3), ($t::MIN, !0), (100, 7), (!40, 6), (5, 0)] {
            println!("{:?} {:?} {:?} {:?} {:?} {:?}", a.checked_add(b), a.checked_sub(b), a.checked_mul(b), a.checked_div(b), a.checked_rem(b), a.checked_neg());
            println!("{} {} {} {} {} {}", a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b), a.wrapping_neg(), a.wrapping_pow(3), a.abs_diff(b));
            println!("{} {} {} {} {:?}", a.saturating_add(b), a.saturating_sub(b), a.saturating_mul(b), a.saturating_pow(3), a.overflowing_sub(b));
            println!("{} {} {} {} {} {}", a.count_ones(), a.leading_zeros(), a.trailing_ones(), a.rotate_left(3), a.rotate_right(11), a.reverse_bits());
            println!("{:x} {:#o} {:#b} {:?} {} {}", a, a, a, a.to_be_bytes(), a.swap_bytes(), $t::from_le_bytes(a.to_le_bytes()));
            println!("{} {} {} {:?} {:?} {:?}", a.div_euclid(7), a.rem_euclid(7), a.clamp(1, 9), a.cmp(&b), u8::try_from(a).ok(), i32::try_from(a).ok());
        }
        println!("{} {} {} {}", $t::MAX.isqrt(), $t::MAX.ilog2(), $t::MAX.ilog10(), $t::pow(3, 4));
        println!("{:?} {:?} {:?}", "-128".parse::<$t>(), "+300".parse::<$t>(), $t::from_str_radix("7f", 16));
    })*};
}

fn main() {
    common!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128);
    println!("{} {} {} {}", 7u32.div_ceil(2), 7u8.next_multiple_of(4), 17u16.next_power_of_two(), 64u64.is_power_of_two());
    println!("{} {} {} {:?}", (-5i32).abs(), i8::MIN.unsigned_abs(), (-9i64).signum(), i16::MIN.checked_abs());
    println!("{:?} {} {}", 3u8.checked_add_signed(-4), 250u8.saturating_add_signed(9), 255u8.midpoint(253));
    println!("{:?} {:?} {:?}", "".parse::<u8>(), "-".parse::<i8>(), "1x".parse::<u8>());
    println!("{} / {}", "999".parse::<u8>().unwrap_err(), u8::try_from(-1i32).unwrap_err());
    println!("{} {:?} {}", core::u16::MAX, i8::MIN.overflowing_neg(), i8::MIN.saturating_div(-1));
    println!("{:?} {:?} {:?} {:?}", 128u8.checked_next_power_of_two(), 129u8.checked_next_power_of_two(), 0u8.checked_ilog2(), 1u8.overflowing_shl(9));
    let (a, b) = (&6u32, &4u32);
    let mut total = a + b + 1 + a * 2 - b / 2 + (a % b) + (a << 2) + (1u32 << b) + (a & b) + (!a >> 28);
    total += a;
    total ^= b;
    println!("{} {} {}", total, -&3i8, a.max(b));
    let wide: u64 = 7u8.into();
    let narrow: Result<i8, _> = 200u32.try_into();
    println!("{} {:?} {} {}", wide, narrow, u32::from(true), f32::from(3u8));
    let mut counter = Wrapping(250u8) + Wrapping(10);
    counter -= 5;
    println!("{} {:?} {:?}", counter * Wrapping(3), NonZeroU8::new(0), NonZeroU8::new(4).map(|n| n.get()));
}
