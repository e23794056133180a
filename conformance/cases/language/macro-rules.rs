//! `macro_rules!` with repetition, recursion, hygiene, and a task as its output.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

macro_rules! sum {
    () => { 0 };
    ($first:expr $(, $rest:expr)* $(,)?) => { $first + sum!($($rest),*) };
}

macro_rules! scaled {
    ($value:expr) => {{
        let factor = 10;
        $value * factor
    }};
}

macro_rules! greeter {
    ($name:ident after $millis:literal) => {
        #[embassy_executor::task]
        async fn $name() {
            Timer::after_millis($millis).await;
            info!("{}", concat!("hello from ", stringify!($name)));
        }
    };
}

greeter!(slow after 4);
greeter!(quick after 2);

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let factor = 2;
    info!("{} {}", sum!(1, 2, 3,), scaled!(factor + 1));
    spawner.spawn(slow().unwrap());
    spawner.spawn(quick().unwrap());
}
