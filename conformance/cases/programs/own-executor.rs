//! A round-robin executor by hand, with its own `RawWaker`.
#![no_std]
#![no_main]

use core::pin::{Pin, pin};
use core::sync::atomic::{AtomicU32, Ordering};
use core::task::{Context, Waker};
use core::task::{RawWaker, RawWakerVTable};
use cortex_m_rt::entry;
use defmt::info;
use embassy_futures::yield_now;
use {defmt_rtt as _, panic_probe as _};

static READY: AtomicU32 = AtomicU32::new(0b11);
static VTABLE: RawWakerVTable = RawWakerVTable::new(|data| RawWaker::new(data, &VTABLE), wake, wake, drop);

fn wake(data: *const ()) {
    READY.fetch_or(1 << data as usize, Ordering::Relaxed);
}

async fn count(name: char, rounds: u8) {
    for round in 0..rounds {
        info!("{}{}", name, round);
        yield_now().await;
    }
}

#[entry]
fn main() -> ! {
    let (a, b) = (pin!(count('A', 3)), pin!(async { count('B', 1).await }));
    let mut tasks: [Option<Pin<&mut dyn Future<Output = ()>>>; 2] = [Some(a), Some(b)];
    while tasks.iter().any(Option::is_some) {
        let ready = READY.swap(0, Ordering::Relaxed);
        for (index, slot) in tasks.iter_mut().enumerate().filter(|(index, _)| ready >> index & 1 != 0) {
            let waker = unsafe { Waker::from_raw(RawWaker::new(index as *const (), &VTABLE)) };
            if let Some(task) = slot
                && task.as_mut().poll(&mut Context::from_waker(&waker)).is_ready()
            {
                *slot = None;
            }
        }
    }
    info!("all done");
    loop {
        cortex_m::asm::wfi();
    }
}
