//! `From` and `TryFrom` between numbers.

use crate::fmt;

macro_rules! lossless {
    ($($from:ident: $($to:ident)*;)*) => {$($(
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                value as Self
            }
        }
    )*)*};
}

lossless! {
    u8: u16 u32 u64 u128 usize i16 i32 i64 i128 isize f32 f64 char;
    u16: u32 u64 u128 usize i32 i64 i128 f32 f64;
    u32: u64 u128 i64 i128 f64;
    u64: u128 i128;
    i8: i16 i32 i64 i128 isize f32 f64;
    i16: i32 i64 i128 isize f32 f64;
    i32: i64 i128 f64;
    i64: i128;
    f32: f64;
    bool: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize;
    char: u32 u64 u128;
}

impl From<bool> for f32 {
    fn from(value: bool) -> f32 {
        value as u8 as f32
    }
}
impl From<bool> for f64 {
    fn from(value: bool) -> f64 {
        value as u8 as f64
    }
}

macro_rules! truths {
    ($($t:ident)*) => {$(
        impl TryFrom<$t> for bool {
            type Error = TryFromIntError;
            fn try_from(value: $t) -> Result<bool, TryFromIntError> {
                keep_if(value == 1, value == 0 || value == 1)
            }
        }
    )*};
}
truths!(u8 u16 u32 u64 u128 i8 i16 i32 i64 i128);

macro_rules! fallible {
    ($($from:ident: $($to:ident)*;)*) => {$($(
        impl TryFrom<$from> for $to {
            type Error = TryFromIntError;
            fn try_from(value: $from) -> Result<Self, TryFromIntError> {
                keep_if(value as Self, value as Self as $from == value && (value as Self >= 0) == (value >= 0))
            }
        }
    )*)*};
}

fallible! {
    u8: i8;
    u16: u8 i8 i16 isize;
    u32: u8 u16 usize i8 i16 i32 isize;
    u64: u8 u16 u32 usize i8 i16 i32 i64 isize;
    u128: u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize;
    usize: u8 u16 u32 u64 u128 i8 i16 i32 i64 i128 isize;
    i8: u8 u16 u32 u64 u128 usize;
    i16: u8 u16 u32 u64 u128 usize i8;
    i32: u8 u16 u32 u64 u128 usize i8 i16 isize;
    i64: u8 u16 u32 u64 u128 usize i8 i16 i32 isize;
    i128: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 isize;
    isize: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128;
}

fn keep_if<T>(value: T, fits: bool) -> Result<T, TryFromIntError> {
    if fits { Ok(value) } else { Err(TryFromIntError(())) }
}

/// Says that a number does not fit the other type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryFromIntError(pub(super) ());

impl fmt::Display for TryFromIntError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("out of range integral type conversion attempted")
    }
}
impl crate::error::Error for TryFromIntError {}
impl From<crate::convert::Infallible> for TryFromIntError {
    fn from(never: crate::convert::Infallible) -> Self {
        match never {}
    }
}
