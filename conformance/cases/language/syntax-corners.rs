//! Spellings that a parser can easily group wrongly.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[derive(PartialEq)]
struct Point {
    x: i32,
}

fn r#match(raw: &i32) -> i32 {
    if *raw > 0 {
        info!("positive");
    }
    -*raw
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let raw = 3;
    info!("{} {} {}", r#match(&raw), -2i32.pow(2), -1i8 as u8 as u32 + 1);
    info!("{} {}", 1 << 2 + 1, 6 & 3 == 2);

    let nested = ((1, (2, 3)), 4);
    info!("{} {}", nested.0.1.1, 1.max(2));

    let (mut a, mut b);
    (a, b) = (1, 2);
    [a, b] = [b, a];
    Point { x: a } = Point { x: a * 10 };
    (_, b, ..) = (0, b + 1, 0, 0);
    info!("{} {}", a, b);

    let wrapped: Option<Option<u8>>= Some(Some(4));
    if let Some(inner) = wrapped
        && let Some(n @ 1..) = inner
        && (Point { x: n as i32 }) == (Point { x: 4 })
    {
        info!("chained {}", n);
    }

    let length = match raw {
        ..0 => "",
        0 | 1 => "one",
        _ => r#"a "b""#,
    }
    .len();
    let found = 'search: {
        for byte in b"a\x62c" {
            if *byte == b'b' {
                break 'search '是';
            }
        }
        '\u{5426}'
    };
    let constant = || || const { 2 + 3 };
    info!("{} {} {}", length, found, constant()());
}
