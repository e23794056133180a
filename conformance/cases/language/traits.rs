//! Default methods, supertraits, associated types and constants, and a blanket impl.
#![no_std]
#![no_main]

use defmt::{Format, info};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

trait Named {
    fn name(&self) -> &'static str {
        "unnamed"
    }
}

trait Sensor: Named {
    type Reading: Format;
    const CHANNEL: u8;

    fn read(&mut self) -> Self::Reading;
}

trait Report {
    fn report(&mut self);
}

impl<S: Sensor> Report for S {
    fn report(&mut self) {
        let reading = self.read();
        info!("{} on {}: {}", self.name(), S::CHANNEL, reading);
    }
}

struct Counter(u16);

impl Named for Counter {
    fn name(&self) -> &'static str {
        "counter"
    }
}

impl Sensor for Counter {
    type Reading = u16;
    const CHANNEL: u8 = 1;

    fn read(&mut self) -> u16 {
        self.0 += 1;
        self.0
    }
}

impl Named for bool {}

impl Sensor for bool {
    type Reading = (bool, char);
    const CHANNEL: u8 = 2;

    fn read(&mut self) -> Self::Reading {
        (*self, '!')
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut counter = Counter(4);
    counter.report();
    Report::report(&mut counter);
    true.report();
    info!("{}", <bool as Sensor>::CHANNEL);
}
