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

// The iterator traits for a struct whose field 0 is an iterator. Its values may pass through a function.
#[doc(hidden)]
#[macro_export]
macro_rules! __wrapped_iterator {
    (@DoubleEnded [$($generics:tt)*] $Type:ty, [$($convert:expr)?]) => {
        impl<$($generics)*> DoubleEndedIterator for $Type {
            fn next_back(&mut self) -> Option<Self::Item> {
                self.0.next_back() $(.map($convert))?
            }
        }
    };
    (@ExactSize [$($generics:tt)*] $Type:ty, $convert:tt) => {
        impl<$($generics)*> ExactSizeIterator for $Type {}
    };
    (@Fused [$($generics:tt)*] $Type:ty, $convert:tt) => {
        impl<$($generics)*> $crate::iter::FusedIterator for $Type {}
    };
    (@Clone [$($generics:tt)*] $Type:ty, $convert:tt) => {
        impl<$($generics)*> Clone for $Type {
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }
    };
    (@forward [$($generics:tt)*] $Type:ty, $Item:ty, [$($convert:expr)?]) => {
        impl<$($generics)*> Iterator for $Type {
            type Item = $Item;
            fn next(&mut self) -> Option<$Item> {
                self.0.next() $(.map($convert))?
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }
    };
    (@all $generics:tt $Type:ty, $Item:ty, $convert:tt $($more:ident)*) => {
        $crate::__wrapped_iterator!(@forward $generics $Type, $Item, $convert);
        $($crate::__wrapped_iterator!(@$more $generics $Type, $convert);)*
    };
    ($generics:tt $Type:ty => $Item:ty $(, $convert:expr)?; $($more:ident)*) => {
        $crate::__wrapped_iterator!(@all $generics $Type, $Item, [$($convert)?] $($more)*);
    };
}

// `Display` and `Error` for a type whose message is always the same.
#[doc(hidden)]
#[macro_export]
macro_rules! __error {
    ($Type:ty, $message:literal) => {
        impl $crate::fmt::Display for $Type {
            fn fmt(&self, f: &mut $crate::fmt::Formatter<'_>) -> $crate::fmt::Result {
                f.pad($message)
            }
        }
        impl $crate::error::Error for $Type {}
    };
}

// `Display` for an iterator over characters or ASCII bytes.
macro_rules! shown_as_its_characters {
    ($($Type:ty),*) => {$(
        impl $crate::fmt::Display for $Type {
            fn fmt(&self, f: &mut $crate::fmt::Formatter<'_>) -> $crate::fmt::Result {
                self.clone().try_for_each(|c| $crate::fmt::Write::write_char(f, c as char))
            }
        }
    )*};
}
