//! Generic traits with several impls, generic associated types, and bounds over associated types and lifetimes.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Duration;
use {defmt_rtt as _, panic_probe as _};

trait Convert<To> {
    fn convert(&self) -> To;
}

struct Millivolts(u16);

impl Convert<f32> for Millivolts {
    fn convert(&self) -> f32 {
        f32::from(self.0) / 1000.0
    }
}

impl Convert<bool> for Millivolts {
    fn convert(&self) -> bool {
        self.0 > 1650
    }
}

impl<To, From: Convert<To>, const N: usize> Convert<[To; N]> for [From; N] {
    fn convert(&self) -> [To; N] {
        self.each_ref().map(From::convert)
    }
}

trait Lend {
    type Item<'a>
    where
        Self: 'a;

    fn next(&mut self) -> Option<Self::Item<'_>>;
}

struct Pairs<'s>(&'s mut [u8], usize);

impl Lend for Pairs<'_> {
    type Item<'a>
        = &'a mut [u8]
    where
        Self: 'a;

    fn next(&mut self) -> Option<&mut [u8]> {
        self.1 += 1;
        self.0.get_mut(self.1 - 1..=self.1)
    }
}

fn total<I>(items: I) -> I::Item
where
    I: IntoIterator<Item: core::ops::Add<Output = I::Item> + Default>,
{
    items.into_iter().fold(Default::default(), |sum, item| sum + item)
}

fn first_word(pick: impl for<'a> Fn(&'a str) -> Option<&'a str>) -> &'static str {
    pick("two words").unwrap_or("")
}

trait Depth {
    const DEPTH: usize;
}

impl Depth for () {
    const DEPTH: usize = 0;
}

impl<T: Depth> Depth for Option<T> {
    const DEPTH: usize = T::DEPTH + 1;
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let volts: [f32; 2] = [Millivolts(3300), Millivolts(25)].convert();
    if Millivolts(2000).convert() {
        info!("{}", volts);
    }
    let mut sums = [1, 2, 3, 4];
    let mut pairs = Pairs(&mut sums, 0);
    while let Some([a, b]) = pairs.next() {
        *b += *a;
    }
    info!("{} {} {}", sums, total(sums), total([Duration::from_ticks(2); 3]));
    info!("{} {}", first_word(|text| text.split(' ').next()), <Option<Option<()>>>::DEPTH);
}
