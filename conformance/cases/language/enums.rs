//! Enums with data and with discriminants, as a state machine.
#![no_std]
#![no_main]

use defmt::{Format, info};
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[derive(Clone, Copy, Format)]
#[repr(u8)]
enum Key {
    Up = 2,
    Down,
    Enter = 10,
}

#[derive(Format)]
enum Menu {
    Closed,
    At(u8),
    Chosen { item: u8, when: u64 },
}

impl Menu {
    fn next(self, key: Key) -> Self {
        use Key::*;
        match (self, key) {
            (Self::Closed, _) => Self::At(0),
            (Self::At(item), Up) => Self::At(item.saturating_sub(1)),
            (Self::At(item), Down) => Self::At(item + 1),
            (Self::At(item), Enter) => Self::Chosen { item, when: Instant::now().as_ticks() },
            (chosen @ Self::Chosen { .. }, _) => chosen,
        }
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut menu = Menu::Closed;
    for key in [Key::Enter, Key::Up, Key::Down, Key::Enter, Key::Up] {
        Timer::after_millis(1).await;
        menu = menu.next(key);
        info!("{} ({}): {}", key, key as u8, menu);
    }
}
