//! A macro's locals and labels are its own, and it sees the locals that were in scope where it was defined.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

macro_rules! shadow {
    ($name:ident) => {
        let value = 100;
        let $name = value + 1;
    };
}

macro_rules! three_times {
    ($body:block) => {
        'outer: for round in 0.. {
            if round == 3 {
                break 'outer;
            }
            $body
        }
    };
}

macro_rules! stack {
    ([$($done:ident)*]) => { 0 $(+ $done)* };
    ([$($done:ident)*] $next:literal $($rest:literal)*) => {{
        let item = $next;
        stack!([$($done)* item] $($rest)*)
    }};
}

macro_rules! show {
    ($text:literal) => {{
        let value = 0;
        log::info!($text);
        log::info!("own {value}");
    }};
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let value = 1;
    shadow!(other);
    info!("{} {}", value, other);

    macro_rules! earlier {
        () => {
            value
        };
    }
    let value = 2;
    info!("{} {}", earlier!(), value);

    let mut round = 0;
    'outer: loop {
        three_times!({
            round += 1;
            if round == 5 {
                break 'outer;
            }
        });
        info!("after {}", round);
    }
    info!("{} {}", round, stack!([] 1 20 300));
    show!("caller's {value}");
}
