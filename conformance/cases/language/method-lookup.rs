//! Which method is called: inherent before trait, by value before by reference, and through `Deref`.
#![no_std]
#![no_main]

use core::cell::Cell;
use core::ops::{Deref, DerefMut};
use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

trait Who {
    fn who(self) -> &'static str;
}

#[derive(Clone, Copy)]
struct Inner(u8);

struct Outer(Inner);

impl Inner {
    fn name(&self) -> &'static str {
        "inherent"
    }

    fn bump(&mut self) -> u8 {
        self.0 += 1;
        self.0
    }
}

trait Name {
    fn name(&self) -> &'static str {
        "trait"
    }
}

impl Name for Inner {}

impl Who for Inner {
    fn who(self) -> &'static str {
        "value"
    }
}

impl Who for &Inner {
    fn who(self) -> &'static str {
        "reference"
    }
}

impl Who for &mut Outer {
    fn who(self) -> &'static str {
        "outer"
    }
}

impl Deref for Outer {
    type Target = Inner;

    fn deref(&self) -> &Inner {
        info!("deref");
        &self.0
    }
}

impl DerefMut for Outer {
    fn deref_mut(&mut self) -> &mut Inner {
        info!("deref_mut");
        &mut self.0
    }
}

fn by_bound<T: Name>(value: &T) -> &str {
    value.name()
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut outer = Outer(Inner(0));
    let inner = *outer;
    info!("{} {} {}", inner.name(), by_bound(&inner), <Inner as Name>::name(&outer));
    info!("{} {} {} {}", inner.who(), (&inner).who(), (&&inner).who(), outer.who());
    info!("{} {}", outer.bump(), { inner }.bump() + inner.0);
    const FRESH: Cell<u8> = Cell::new(1);
    FRESH.set(2);
    info!("{}", FRESH.get());
}
