//! What closures capture, and when coercions and patterns drop.
#![no_std]
#![no_main]

use core::ops::Deref;
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

struct Loud(u8);

impl Drop for Loud {
    fn drop(&mut self) {
        info!("drop {}", self.0);
    }
}

impl Deref for Loud {
    type Target = u8;
    fn deref(&self) -> &u8 {
        &self.0
    }
}

trait Number {
    fn number(&self) -> u8;
}

impl Number for Loud {
    fn number(&self) -> u8 {
        self.0
    }
}

fn captures() {
    let pair = (Loud(1), Loud(2));
    let other = (Loud(3), Loud(4));
    let ignored = Loud(5);
    let whole = (Loud(6), Loud(7));
    {
        let _fields = move || {
            let _ = ignored;
            let _b = &other.1;
            let _a = &pair.1;
            let _c = &other.0;
        };
        let split = || {
            let (first, _) = whole;
            info!("split {}", first.0);
        };
        split();
        info!("closures end");
    }
    info!("captures end");
}

fn extended() {
    let through_deref: &u8 = &Loud(20);
    let from_mutable: &Loud = &mut Loud(21);
    let object: &dyn Number = &Loud(22);
    let cast = &Loud(23) as &dyn Number;
    let nested: (&u8, &[Loud]) = (&Loud(24), &[Loud(25)]);
    let short = Loud(26).number();
    info!("{} {} {} {} {} {}", through_deref, from_mutable.0, object.number(), cast.number(), nested.0, short);
}

async fn arguments(_: Loud, (kept, _): (Loud, Loud), _named: Loud) {
    yield_now().await;
    info!("arguments {}", kept.0);
}

async fn twice(mut call: impl AsyncFnMut(u8) -> u8) -> u8 {
    call(1).await + call(2).await
}

async fn once(call: impl AsyncFnOnce() -> u8) -> u8 {
    call().await
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    captures();
    extended();
    arguments(Loud(30), (Loud(31), Loud(32)), Loud(33)).await;
    drop(arguments(Loud(34), (Loud(35), Loud(36)), Loud(37)));
    let mut total = 0;
    let owned = Loud(40);
    let sum = twice(async |step| {
        yield_now().await;
        total += step;
        total
    })
    .await;
    let last = once(async move || {
        yield_now().await;
        owned.number()
    })
    .await;
    info!("{} {} {}", sum, total, last);
}
