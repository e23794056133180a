//! Printing and exiting through the debugger.

/// Prints a line on the host.
#[macro_export]
macro_rules! hprintln {
    () => { $crate::hprintln!("") };
    ($($message:tt)+) => { ::core::console::log(0, ::core::format_args!($($message)+)) };
}

/// Prints text on the host without ending the line.
#[macro_export]
macro_rules! hprint {
    ($($message:tt)+) => { ::core::console::log(6, ::core::format_args!($($message)+)) };
}

/// Prints a line on the host's error stream.
#[macro_export]
macro_rules! heprintln {
    ($($message:tt)*) => { $crate::hprintln!($($message)*) };
}

/// Prints text on the host's error stream without ending the line.
#[macro_export]
macro_rules! heprint {
    ($($message:tt)+) => { $crate::hprint!($($message)+) };
}

/// Ending the run.
pub mod debug {
    /// Whether the program did what it should.
    pub type ExitStatus = Result<(), ()>;
    /// The program did what it should.
    pub const EXIT_SUCCESS: ExitStatus = Ok(());
    /// The program failed.
    pub const EXIT_FAILURE: ExitStatus = Err(());

    /// Ends the run.
    pub fn exit(status: ExitStatus) {
        super::exit_with_code(status.is_err() as u32)
    }
}

#[native]
fn exit_with_code(code: u32);
