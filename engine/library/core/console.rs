//! Where the logging and panicking macros of every crate send their text.

use crate::fmt::{self, Arguments, Write};
use crate::intrinsics::{text_begin, text_begin_at, text_log, text_panic, text_write};

/// Writes to the text that `text_begin` opened.
pub struct OpenText;

impl Write for OpenText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text_write(text);
        Ok(())
    }
}

/// Logs one message, at a level of `text_log`.
#[ends_temporaries]
pub fn log(level: u8, message: Arguments<'_>) {
    text_begin_at(level);
    let _ = fmt::write(&mut OpenText, message);
    text_log(level);
}

/// Panics with a formatted message.
pub const fn panic(message: Arguments<'_>) -> ! {
    text_begin();
    let _ = fmt::write(&mut OpenText, message);
    text_panic()
}
