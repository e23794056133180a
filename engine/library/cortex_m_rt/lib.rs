//! The entry point and the vector table of a Cortex-M.

/// Marks the function that runs after reset. It must never return.
#[builtin]
#[macro_export]
macro_rules! entry {}
/// Marks the handler of a system exception, such as `SysTick` or `PendSV`.
#[builtin]
#[macro_export]
macro_rules! exception {}
/// Marks the handler of the interrupt that the function is named after.
#[builtin]
#[macro_export]
macro_rules! interrupt {}

/// The registers that the CPU saved on a fault. The playground stops at a fault, so it never makes one.
#[derive(Clone, Copy, Debug)]
pub struct ExceptionFrame {
    private: (),
}
