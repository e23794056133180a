//! The types of C, as they are on a 32-bit Arm chip.

use crate::intrinsics::transmute;
use crate::str::{self, Utf8Error};
use crate::{fmt, slice};

/// C's `char`.
pub type c_char = u8;
/// C's `signed char`.
pub type c_schar = i8;
/// C's `unsigned char`.
pub type c_uchar = u8;
/// C's `short`.
pub type c_short = i16;
/// C's `unsigned short`.
pub type c_ushort = u16;
/// C's `int`.
pub type c_int = i32;
/// C's `unsigned int`.
pub type c_uint = u32;
/// C's `long`.
pub type c_long = i32;
/// C's `unsigned long`.
pub type c_ulong = u32;
/// C's `long long`.
pub type c_longlong = i64;
/// C's `unsigned long long`.
pub type c_ulonglong = u64;
/// C's `float`.
pub type c_float = f32;
/// C's `double`.
pub type c_double = f64;

/// What C's `void *` points to.
#[repr(u8)]
pub enum c_void {
    #[doc(hidden)]
    __First,
    #[doc(hidden)]
    __Second,
}

impl fmt::Debug for c_void {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("c_void")
    }
}

#[doc(hidden)]
pub mod c_str {
    pub use super::{CStr, FromBytesUntilNulError, FromBytesWithNulError};
}

/// Bytes that end with the only zero among them.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CStr {
    bytes: [u8],
}

impl CStr {
    /// The bytes from a pointer up to the first zero.
    pub const unsafe fn from_ptr<'a>(start: *const c_char) -> &'a CStr {
        let mut len = 0;
        while *start.add(len) != 0 {
            len += 1
        }
        transmute(slice::from_raw_parts(start, len + 1))
    }
    /// The bytes up to the first zero, if there is one.
    pub const fn from_bytes_until_nul(bytes: &[u8]) -> Result<&CStr, FromBytesUntilNulError> {
        let end = bytes.iter().position(|byte| *byte == 0).ok_or(FromBytesUntilNulError(()))?;
        Ok(transmute(&bytes[..=end]))
    }
    /// The bytes, if their only zero is at their end.
    pub const fn from_bytes_with_nul(bytes: &[u8]) -> Result<&CStr, FromBytesWithNulError> {
        match bytes.iter().position(|byte| *byte == 0) {
            Some(position) if position + 1 == bytes.len() => Ok(transmute(bytes)),
            Some(position) => Err(FromBytesWithNulError::InteriorNul { position }),
            None => Err(FromBytesWithNulError::NotNulTerminated),
        }
    }
    /// The bytes, of which the caller promises that their only zero is at their end.
    pub const unsafe fn from_bytes_with_nul_unchecked(bytes: &[u8]) -> &CStr {
        transmute(bytes)
    }
    /// A pointer to the first byte.
    pub const fn as_ptr(&self) -> *const c_char {
        self.bytes.as_ptr()
    }
    /// How many bytes come before the zero.
    pub const fn count_bytes(&self) -> usize {
        self.bytes.len() - 1
    }
    /// Whether there is only the zero.
    pub const fn is_empty(&self) -> bool {
        self.count_bytes() == 0
    }
    /// The bytes without the zero.
    pub const fn to_bytes(&self) -> &[u8] {
        &self.bytes[..self.count_bytes()]
    }
    /// The bytes with the zero.
    pub const fn to_bytes_with_nul(&self) -> &[u8] {
        &self.bytes
    }
    /// The text, if the bytes are UTF-8.
    pub const fn to_str(&self) -> Result<&str, Utf8Error> {
        str::from_utf8(self.to_bytes())
    }
}

impl Default for &CStr {
    fn default() -> Self {
        transmute([0u8].as_slice())
    }
}
impl AsRef<CStr> for CStr {
    fn as_ref(&self) -> &CStr {
        self
    }
}
impl PartialEq<&CStr> for CStr {
    fn eq(&self, other: &&CStr) -> bool {
        self.bytes == other.bytes
    }
}
impl fmt::Debug for CStr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        for chunk in self.to_bytes().utf8_chunks() {
            for c in chunk.valid().chars() {
                if c.is_ascii() {
                    write!(f, "{}", (c as u8).escape_ascii())?
                } else {
                    write!(f, "{}", c.escape_debug())?
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?
        }
        f.write_str("\"")
    }
}

/// Says that some bytes have no zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FromBytesUntilNulError(());

__error!(FromBytesUntilNulError, "data provided does not contain a nul");

/// Says why some bytes are no `CStr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FromBytesWithNulError {
    InteriorNul { position: usize },
    NotNulTerminated,
}

impl fmt::Display for FromBytesWithNulError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InteriorNul { position } => {
                write!(f, "data provided contains an interior nul byte at byte position {}", position)
            }
            Self::NotNulTerminated => f.write_str("data provided is not nul terminated"),
        }
    }
}
impl crate::error::Error for FromBytesWithNulError {}

// What a `c"..."` literal becomes.
#[doc(hidden)]
pub const fn __literal<Bytes>(bytes: &'static Bytes) -> &'static CStr {
    unsafe { transmute(slice::from_raw_parts(bytes as *const Bytes as *const u8, size_of::<Bytes>())) }
}
