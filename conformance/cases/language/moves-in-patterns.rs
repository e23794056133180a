//! Patterns that move part of a value, guards that do not, and what is left to drop.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

struct Noisy(u8);

impl Drop for Noisy {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

enum Shape {
    One(Noisy),
    Two { left: Noisy, right: Noisy },
}

fn arguments((first, _): (Noisy, Noisy), _: Noisy, [_, last]: [Noisy; 2]) {
    info!("body {} {}", first.0, last.0);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for shape in [
        Shape::One(Noisy(1)),
        Shape::Two { left: Noisy(2), right: Noisy(3) },
        Shape::Two { left: Noisy(4), right: Noisy(5) },
    ] {
        match shape {
            Shape::Two { right, .. } if right.0 == 5 => info!("right"),
            Shape::One(only) | Shape::Two { left: only, .. } => {
                yield_now().await;
                info!("only {}", only.0)
            }
        }
        info!("matched");
    }
    arguments((Noisy(6), Noisy(7)), Noisy(8), [Noisy(9), Noisy(10)]);
    let late;
    let mut refilled = Noisy(11);
    let kept = Noisy(12);
    _ = kept;
    for n in 13..15 {
        drop(refilled);
        refilled = Noisy(n);
    }
    late = Noisy(15);
    let [_, middle @ .., _] = [Noisy(16), Noisy(17), Noisy(18)];
    let early = || -> Option<(Noisy, u8)> { Some((Noisy(19), None?)) };
    info!("{} {} {}", late.0, middle.len(), early().is_none());
}
