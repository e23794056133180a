//! defmt's logger, the `log` crate's, and the panic handlers.

use core::fmt::{self, Write};
use core::panic::PanicInfo;

use critical_section::RestoreState;

use crate::record::{self, Kind};
use crate::time;

#[repr(C)]
struct Line {
    header: u32,
    bus_cycles: u32,
    bytes: [u8; 1024],
    length: usize,
    restore: RestoreState,
}

static mut LINE: Line = Line {
    header: 0,
    bus_cycles: 0,
    bytes: [0; 1024],
    length: 0,
    restore: RestoreState::invalid(),
};

impl Line {
    /// Like defmt-rtt, holds a critical section until the line is sent.
    fn begin() -> &'static mut Line {
        let restore = unsafe { critical_section::acquire() };
        let line = Line::current();
        line.restore = restore;
        line.length = 0;
        line
    }

    fn current() -> &'static mut Line {
        unsafe { &mut *&raw mut LINE }
    }

    fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.bytes[self.length] = byte;
            self.length += 1;
        }
    }

    fn send(&mut self, kind: Kind) {
        self.bus_cycles = time::bus_cycles();
        self.header = record::header(kind, 4 + self.length);
        record::send(self, 8 + self.length);
        unsafe { critical_section::release(self.restore) }
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}

#[defmt::global_logger]
struct Logger;

unsafe impl defmt::Logger for Logger {
    fn acquire() {
        Line::begin();
    }

    unsafe fn write(bytes: &[u8]) {
        Line::current().push(bytes);
    }

    unsafe fn release() {
        Line::current().send(Kind::Defmt);
    }

    unsafe fn flush() {}
}

impl log::Log for Logger {
    fn enabled(&self, _metadata: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        let line = Line::begin();
        line.push(&[record.level() as u8]);
        let _ = line.write_fmt(*record.args());
        line.send(Kind::Log);
    }

    fn flush(&self) {}
}

pub fn install() {
    let _ = log::set_logger(&Logger);
    log::set_max_level(log::LevelFilter::Trace);
}

fn stop_with(message: fmt::Arguments) -> ! {
    cortex_m::interrupt::disable();
    let line = Line::begin();
    let _ = line.write_fmt(message);
    line.send(Kind::Panic);
    record::exit()
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    stop_with(format_args!("{}", info.message()))
}

#[defmt::panic_handler]
fn defmt_panic() -> ! {
    stop_with(format_args!(""))
}
