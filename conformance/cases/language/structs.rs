//! Named, tuple and unit structs, with update syntax, methods, constants and copies.
#![no_std]
#![no_main]

use defmt::{Format, info};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[derive(Clone, Copy, Default, Format)]
struct Point {
    x: i16,
    y: i16,
}

#[derive(Format)]
struct Line(Point, Point);

#[derive(Format)]
struct Marker;

impl Point {
    const ORIGIN: Self = Self::new(0, 0);

    const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    fn shift(&mut self, by: i16) -> &mut Self {
        self.x += by;
        self
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let start = Point { y: 4, ..Default::default() };
    let mut line = Line(start, Point { x: 9, ..start });
    line.0.shift(1).shift(2);
    (line.1.x, line.1.y) = (line.1.y, line.1.x);
    let Line(Point { x, .. }, end) = line;
    info!("{} {} {} {} {} {}", start, line, x, end.y, Point::ORIGIN, Marker);
}
