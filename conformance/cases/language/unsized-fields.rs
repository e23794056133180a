//! A struct whose last field becomes a `dyn` or a slice behind a reference.
#![no_std]
#![no_main]

use core::cell::RefCell;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::mutex::Mutex;
use {defmt_rtt as _, panic_probe as _};

trait Counter {
    fn bump(&mut self) -> u32;
}

struct Stepper(u32, u32);

impl Counter for Stepper {
    fn bump(&mut self) -> u32 {
        self.0 += self.1;
        self.0
    }
}

struct Frame<T: ?Sized> {
    id: u8,
    payload: T,
}

fn describe(frame: &Frame<[u16]>) {
    info!("frame {} has {} words, the last {}", frame.id, frame.payload.len(), frame.payload[frame.payload.len() - 1]);
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    describe(&Frame { id: 1, payload: [4, 5, 6] });
    let cell = RefCell::new(Stepper(0, 2));
    let shared: &RefCell<dyn Counter> = &cell;
    shared.borrow_mut().bump();
    info!("cell {}", shared.borrow_mut().bump());
    let mutex: Mutex<NoopRawMutex, _> = Mutex::new(Stepper(10, 5));
    let locked: &Mutex<NoopRawMutex, dyn Counter> = &mutex;
    info!("mutex {}", locked.lock().await.bump());
}
