//! Calls through `&dyn Trait`, `&mut dyn FnMut`, a pinned `dyn Future` and function pointers.
#![no_std]
#![no_main]

use core::pin::{Pin, pin};
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

trait Shape {
    fn area(&self) -> u32;
    fn doubled(&self) -> u32 {
        2 * self.area()
    }
}

struct Square(u32);

impl Shape for Square {
    fn area(&self) -> u32 {
        self.0 * self.0
    }
}

impl Shape for (u32, u32) {
    fn area(&self) -> u32 {
        self.0 * self.1
    }
}

fn each(shapes: &[&dyn Shape], visit: &mut dyn FnMut(u32)) {
    for shape in shapes {
        visit(shape.doubled());
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut total = 0;
    each(&[&Square(3), &(2, 5)], &mut |area| total += area);
    let steps: [fn(u32) -> u32; 2] = [u32::count_ones, |n| n + 1];
    info!("{} {}", steps[0](total), steps[1](total));
    let futures: [Pin<&mut dyn Future<Output = ()>>; 2] =
        [pin!(yield_now()), pin!(async { info!("second") })];
    for future in futures {
        future.await;
    }
}
