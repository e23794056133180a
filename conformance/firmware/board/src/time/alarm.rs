//! A driver with a free-running counter and one alarm, which works as those of embassy's HALs do.

use core::cell::RefCell;
use core::task::Waker;

use cortex_m::interrupt::InterruptNumber;
use cortex_m::peripheral::NVIC;
use critical_section::Mutex;
use embassy_time_driver::{Driver, time_driver_impl};
use embassy_time_queue_utils::Queue;

use super::{BUS_CYCLES_PER_TICK, bus_cycles};
use crate::pac::ALARM_LINE;
use crate::register::Register;

const COUNTER: Register = Register(0x4002_8018);
const PRESCALER_RELOAD: Register = Register(0x4002_801c);
const PRESCALER_VALUE: Register = Register(0x4002_8020);

const ALARM_CONTROL: Register = Register(0x4000_0000);
const ALARM_VALUE: Register = Register(0x4000_0004);
const ALARM_RELOAD: Register = Register(0x4000_0008);
const ALARM_CLEAR: Register = Register(0x4000_000c);
const RUN_AND_INTERRUPT: u32 = 0b1001;

struct AlarmDriver {
    queue: Mutex<RefCell<Queue>>,
}

time_driver_impl!(static DRIVER: AlarmDriver = AlarmDriver {
    queue: Mutex::new(RefCell::new(Queue::new())),
});

impl AlarmDriver {
    /// Wakes what is due, again and again until the next deadline lies ahead.
    fn rescan(&self, queue: &mut Queue) {
        while !self.set_alarm(queue.next_expiration(self.now())) {}
    }

    fn set_alarm(&self, at: u64) -> bool {
        ALARM_CONTROL.write(0);
        if at <= self.now() {
            return false;
        }
        // An alarm too far ahead for the timer is also past the end of any run.
        if at < u64::from(u32::MAX / BUS_CYCLES_PER_TICK) {
            ALARM_VALUE.write((at as u32 * BUS_CYCLES_PER_TICK).wrapping_sub(bus_cycles()));
            ALARM_CONTROL.write(RUN_AND_INTERRUPT);
        }
        at > self.now()
    }
}

impl Driver for AlarmDriver {
    fn now(&self) -> u64 {
        COUNTER.read().into()
    }

    fn schedule_wake(&self, at: u64, waker: &Waker) {
        critical_section::with(|cs| {
            let mut queue = self.queue.borrow_ref_mut(cs);
            if queue.schedule_wake(at, waker) {
                self.rescan(&mut queue);
            }
        })
    }
}

#[derive(Clone, Copy)]
struct AlarmLine;

unsafe impl InterruptNumber for AlarmLine {
    fn number(self) -> u16 {
        ALARM_LINE
    }
}

pub fn start() {
    ALARM_RELOAD.write(u32::MAX);
    unsafe { NVIC::unmask(AlarmLine) };
    PRESCALER_RELOAD.write(BUS_CYCLES_PER_TICK - 1);
    PRESCALER_VALUE.write(BUS_CYCLES_PER_TICK - 1);
    COUNTER.write(0);
}

pub extern "C" fn on_alarm() {
    ALARM_CLEAR.write(1);
    critical_section::with(|cs| DRIVER.rescan(&mut DRIVER.queue.borrow_ref_mut(cs)));
}
