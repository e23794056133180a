//! Sends records to the host, where `decoder` reads them.
//!
//! A semihosting write is one instruction of virtual time, so a record barely disturbs the run and
//! cannot be torn. Records share standard output with `hprintln!`: each starts with the byte 0xff,
//! which UTF-8 never contains, and then its kind.

use core::sync::atomic::{AtomicUsize, Ordering};

use cortex_m_semihosting::{debug, nr, syscall};

#[derive(Clone, Copy)]
pub enum Kind {
    /// A defmt frame.
    Defmt = b'd' as isize,
    /// A level's number, then text.
    Log = b'l' as isize,
    /// A panic's message. Empty after `defmt::panic!`, whose message is the frame before.
    Panic = b'p' as isize,
    /// A hook's number, an executor and a task.
    #[cfg(feature = "trace")]
    Hook = b'h' as isize,
}

static STDOUT: AtomicUsize = AtomicUsize::new(0);

pub fn open() {
    let name = b":tt\0";
    let handle = unsafe { syscall!(OPEN, name.as_ptr(), nr::open::W_TRUNC, name.len() - 1) };
    STDOUT.store(handle, Ordering::Relaxed);
}

/// The first word of a record, whose last two bytes count the bytes that follow it.
#[inline(always)]
pub const fn header(kind: Kind, length: usize) -> u32 {
    0xff | (kind as u32) << 8 | (length as u32) << 16
}

#[inline(always)]
pub fn send<T>(record: &T, length: usize) {
    unsafe { syscall!(WRITE, STDOUT.load(Ordering::Relaxed), record as *const T, length) };
}

pub fn exit() -> ! {
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
