//! Macros stand for types, patterns, methods, statements and other macros.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

macro_rules! pair {
    ($element:ty) => { ($element, $element) };
}

macro_rules! small {
    () => { 0..=9 | 100 };
}

macro_rules! getters {
    ($($field:ident: $kind:ty),*) => { $(fn $field(&self) -> $kind { self.$field })* };
}

macro_rules! named_enum {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident { $($variant:ident = $value:expr),+ $(,)? }) => {
        $(#[$meta])* $visibility enum $name { $($variant = $value),+ }
        impl $name {
            const ALL: [Self; [$(stringify!($variant)),+].len()] = [$(Self::$variant),+];
            fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($variant)),+ }
            }
        }
    };
}

macro_rules! define_multiplier {
    ($name:ident, $factor:expr) => {
        macro_rules! $name { ($operand:expr) => { $operand * $factor }; }
    };
}

macro_rules! each {
    ($($statement:stmt);*) => { $($statement)* };
}

macro_rules! announce {
    ($value:expr) => {
        info!("announcing");
        $value
    };
}

named_enum! {
    /// Documented.
    #[derive(Clone, Copy)]
    pub enum Mode { Slow = 1 + 1, Fast = 8, }
}
define_multiplier!(triple, 1 + 2);

struct Size {
    width: u8,
    height: u16,
}

impl Size {
    getters!(width: u8, height: u16);
}

fn seven() -> u8 {
    announce! { 7 }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let both: pair!(u8) = (100, 50);
    info!("{} {}", matches!(both.0, small!()), matches!(both.1, small!()));
    let size = Size { width: 3, height: 400 };
    info!("{} {}", size.width(), size.height());
    for mode in Mode::ALL {
        info!("{} {}", mode.name(), mode as u8);
    }
    each!(let a = triple!(1 + 1); let b = a + seven());
    info!("{} on line {}", b, line!());
}
