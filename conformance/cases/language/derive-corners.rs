//! Derives follow declared discriminants, generics, raw names and empty shapes.
#![no_std]
#![no_main]

use defmt::{Format, info};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Format)]
enum Backwards {
    First = 5,
    Second = -1,
}

#[derive(Clone, Debug, Default, PartialEq, PartialOrd, Format)]
enum Shape<T> {
    #[default]
    Nothing,
    Empty {},
    Pair(T, f32),
    Named {
        r#type: T,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Format)]
struct Buffer<T: Copy, const N: usize> {
    first: T,
    #[cfg(any())]
    absent: u8,
    other: u8,
}

#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Format)]
struct Unit;

#[derive(Clone, Debug, Format)]
enum Never {}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    info!("{} {}", Backwards::First < Backwards::Second, Backwards::First.max(Backwards::Second));
    let shapes = [Shape::default(), Shape::Empty {}, Shape::Pair(1u8, f32::NAN), Shape::Named { r#type: 2 }];
    for shape in &shapes {
        log::info!("{:?} {} {:?}", shape, *shape == shape.clone(), shape.partial_cmp(&shapes[2]));
    }
    info!("{} {} {} {}", shapes[0], shapes[1], Shape::Pair(1u8, 0.5), shapes[3]);
    let buffer = Buffer::<u16, 4> { other: 17, ..Default::default() };
    info!("{} {:x}", buffer.clone() == buffer, buffer);
    log::info!("{:?} {:?} {:?}", Unit, Unit.cmp(&Unit::default()), None::<Never>);
}
