//! The end of the program.

use core::fmt::Debug;

#[native]
fn exit_with_code(code: u32);

/// Ends the run.
pub fn exit(code: i32) -> ! {
    exit_with_code(code as u32);
    core::intrinsics::unreachable()
}

// The entry point of a program whose `main` returns a `Result`.
#[doc(hidden)]
pub fn run_main<Main: Fn() -> Result<T, E>, T, E: Debug>() {
    if let Err(error) = core::intrinsics::zeroed::<Main>()() {
        crate::println!("Error: {:?}", error);
        exit(1)
    }
}
