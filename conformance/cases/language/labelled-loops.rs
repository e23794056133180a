//! Labelled loops and blocks break with values, across awaits.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut row = 0;
    let found = 'rows: loop {
        row += 1;
        for column in 1.. {
            if column > row {
                continue 'rows;
            }
            yield_now().await;
            if row * column == 6 {
                break 'rows (row, column);
            }
        }
    };
    let size = 'size: {
        if found.0 > 2 {
            break 'size "large";
        }
        "small"
    };
    info!("{} {}", found, size);
}
