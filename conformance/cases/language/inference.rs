//! Types that are settled by later use, by defaults, by the expected result, and through closures.
#![no_std]
#![no_main]

use core::num::{NonZeroU8, Wrapping};
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

fn zero<T: Default>() -> T {
    T::default()
}

fn apply<A, B>(value: A, function: impl FnOnce(A) -> B) -> B {
    function(value)
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut slot = None;
    let mut list = heapless::Vec::<_, 4>::new();
    let shift = 9;
    for n in [200, 100] {
        if let Some(previous) = slot.replace(n) {
            let _ = list.push(u8::wrapping_add(previous, n));
        }
    }
    let unconstrained = 1 << shift << 21;
    let wide = 1 << shift << 31;
    let _: u64 = wide;
    let float = 1.0 / 3.0;
    let single = 1.0 / 3.0;
    info!("{} {} {} {} {}", list, unconstrained, wide, float, single + zero::<f32>());
    let (a, b): (i8, (bool, char)) = zero();
    let parsed = apply("41", |text| text.parse().unwrap_or(a) + 1);
    let never = if parsed > 0 { parsed } else { return };
    info!("{} {} {}", never, b.0, &-3_i32 * &2 + -3_i32.pow(2));
    info!("{} {}", (Wrapping(250_u8) + Wrapping(10)).0, NonZeroU8::new(0).map(NonZeroU8::get));
}
