//! The usual derives: Clone, Debug, Default, and comparisons in order of declaration.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Level {
    Low,
    #[default]
    Middle,
    High(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Job<T> {
    level: Level,
    payload: Option<T>,
    name: &'static str,
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let plain = Job::<u8>::default();
    let urgent = Job { level: Level::High(2), payload: Some(1), name: "a\"b" };
    info!("{} {} {}", plain == plain.clone(), plain < urgent, Level::Low < Level::High(0));
    log::info!("{:?} {:?}", Level::High(3).cmp(&Level::High(2)), plain);
    log::info!("{:#?}", urgent.max(plain));
}
