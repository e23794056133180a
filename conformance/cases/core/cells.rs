//! Cell and RefCell; a borrow held across an await makes another future's borrow panic.
#![no_std]
#![no_main]

use core::cell::{Cell, RefCell};
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let count = Cell::new(1);
    count.set(count.replace(5) + count.get());
    let list = RefCell::new([1, 2]);
    {
        let (first, second) = (list.borrow(), list.borrow());
        info!("{} {} {}", count.take(), first[0] + second[1], list.try_borrow_mut().is_err());
    }
    list.borrow_mut()[0] = 7;
    let hold = async {
        let held = list.borrow_mut();
        info!("{}", *held);
        yield_now().await;
    };
    join(hold, async { list.borrow().len() }).await;
}
