//! The macros that every module sees.

/// Gathers a format string and its arguments, without formatting them yet.
#[builtin]
#[macro_export]
macro_rules! format_args {}
/// Its input, as a string literal.
#[builtin]
#[macro_export]
macro_rules! stringify {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! __pretty_print {}
/// Joins literals into one string literal.
#[builtin]
#[macro_export]
macro_rules! concat {}
/// The line on which it stands.
#[builtin]
#[macro_export]
macro_rules! line {}
/// The column at which it stands.
#[builtin]
#[macro_export]
macro_rules! column {}
/// The name of the source file.
#[builtin]
#[macro_export]
macro_rules! file {}
/// The path of the enclosing module.
#[builtin]
#[macro_export]
macro_rules! module_path {}
/// Whether a configuration condition holds.
#[builtin]
#[macro_export]
macro_rules! cfg {}
/// Stands for the first of its arms whose configuration condition holds.
#[builtin]
#[macro_export]
macro_rules! cfg_select {}
/// Stops the build with a message.
#[builtin]
#[macro_export]
macro_rules! compile_error {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! asm {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! global_asm {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! include {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! include_str {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! include_bytes {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! env {}
#[doc(hidden)]
#[builtin]
#[macro_export]
macro_rules! option_env {}

/// Stops the program with a message.
#[macro_export]
macro_rules! panic {
    () => { $crate::intrinsics::panic_str("explicit panic") };
    ($($message:tt)+) => { $crate::console::panic($crate::format_args!($($message)+)) };
}

/// Panics unless the condition holds.
#[macro_export]
macro_rules! assert {
    ($condition:expr $(,)?) => {
        if !$condition { $crate::intrinsics::panic_str($crate::concat!("assertion failed: ", $crate::__pretty_print!($condition))) }
    };
    ($condition:expr, $($message:tt)+) => { if !$condition { $crate::panic!($($message)+) } };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __assert_comparison {
    ($operator:tt, $left:expr, $right:expr $(,)?) => { $crate::__assert_comparison!($operator, $left, $right; "", "") };
    ($operator:tt, $left:expr, $right:expr, $($message:tt)+) => {
        $crate::__assert_comparison!($operator, $left, $right; ": ", $($message)+)
    };
    ($operator:tt, $left:expr, $right:expr; $separator:literal, $($message:tt)+) => {
        match (&$left, &$right) {
            (left, right) => if !(*left $operator *right) {
                $crate::panic!(
                    "assertion `left {} right` failed{}{}\n  left: {:?}\n right: {:?}",
                    $crate::stringify!($operator), $separator, $crate::format_args!($($message)+), left, right
                )
            }
        }
    };
}

/// Panics unless two values are equal.
#[macro_export]
macro_rules! assert_eq {
    ($($input:tt)+) => { $crate::__assert_comparison!(==, $($input)+) };
}

/// Panics if two values are equal.
#[macro_export]
macro_rules! assert_ne {
    ($($input:tt)+) => { $crate::__assert_comparison!(!=, $($input)+) };
}

/// `assert!`, in a debug build.
#[macro_export]
macro_rules! debug_assert {
    ($($input:tt)+) => { if $crate::cfg!(debug_assertions) { $crate::assert!($($input)+); } };
}

/// `assert_eq!`, in a debug build.
#[macro_export]
macro_rules! debug_assert_eq {
    ($($input:tt)+) => { if $crate::cfg!(debug_assertions) { $crate::assert_eq!($($input)+); } };
}

/// `assert_ne!`, in a debug build.
#[macro_export]
macro_rules! debug_assert_ne {
    ($($input:tt)+) => { if $crate::cfg!(debug_assertions) { $crate::assert_ne!($($input)+); } };
}

/// Marks code that should never run, and panics if it does.
#[macro_export]
macro_rules! unreachable {
    () => { $crate::intrinsics::panic_str("internal error: entered unreachable code") };
    ($($message:tt)+) => {
        $crate::panic!("internal error: entered unreachable code: {}", $crate::format_args!($($message)+))
    };
}

/// Marks code that is still to be written, and panics if it runs.
#[macro_export]
macro_rules! todo {
    () => { $crate::intrinsics::panic_str("not yet implemented") };
    ($($message:tt)+) => { $crate::panic!("not yet implemented: {}", $crate::format_args!($($message)+)) };
}

/// Marks code that is left out on purpose, and panics if it runs.
#[macro_export]
macro_rules! unimplemented {
    () => { $crate::intrinsics::panic_str("not implemented") };
    ($($message:tt)+) => { $crate::panic!("not implemented: {}", $crate::format_args!($($message)+)) };
}

/// Whether a value matches a pattern.
#[macro_export]
macro_rules! matches {
    ($value:expr, $pattern:pat $(if $guard:expr)? $(,)?) => {
        match $value { $pattern $(if $guard)? => true, _ => false }
    };
}

/// Formats into a writer, such as a `Formatter` or a `heapless::String`.
#[macro_export]
macro_rules! write {
    ($writer:expr, $($message:tt)+) => { $writer.write_fmt($crate::format_args!($($message)+)) };
}

/// Formats a line into a writer.
#[macro_export]
macro_rules! writeln {
    ($writer:expr $(,)?) => { $crate::write!($writer, "\n") };
    ($writer:expr, $($message:tt)+) => { $crate::write!($writer, "{}\n", $crate::format_args!($($message)+)) };
}
