//! Text for C, on the heap.

use crate::borrow::{Borrow, Cow, ToOwned};
use crate::boxed::Box;
use crate::string::String;
use crate::vec::Vec;
use core::ffi::{CStr, c_char};
use core::fmt;
use core::intrinsics::transmute;

/// Bytes on the heap that end with the only zero among them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CString(Box<[u8]>);

/// Says where some bytes have a zero.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct NulError(usize, Vec<u8>);

impl NulError {
    /// The index of the zero.
    pub fn nul_position(&self) -> usize {
        self.0
    }
    /// Gives the bytes back.
    pub fn into_vec(self) -> Vec<u8> {
        self.1
    }
}

impl core::error::Error for NulError {}
impl fmt::Display for NulError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "nul byte found in provided data at position: {}", self.0)
    }
}

impl CString {
    /// The bytes and a zero, if they have none.
    pub fn new<T: Into<Vec<u8>>>(bytes: T) -> Result<CString, NulError> {
        let bytes: Vec<u8> = bytes.into();
        match bytes.iter().position(|byte| *byte == 0) {
            Some(position) => Err(NulError(position, bytes)),
            None => Ok(unsafe { Self::from_vec_unchecked(bytes) }),
        }
    }
    /// The bytes and a zero; the caller promises that they have none.
    pub unsafe fn from_vec_unchecked(mut bytes: Vec<u8>) -> Self {
        bytes.reserve_exact(1);
        bytes.push(0);
        Self::from_vec_with_nul_unchecked(bytes)
    }
    /// The bytes, of which the caller promises that their only zero is at their end.
    pub unsafe fn from_vec_with_nul_unchecked(bytes: Vec<u8>) -> Self {
        CString(bytes.into_boxed_slice())
    }
    /// Takes back what `into_raw` gave.
    pub unsafe fn from_raw(start: *mut c_char) -> Self {
        CString(transmute(CStr::from_ptr(start)))
    }
    /// Gives up the bytes, as a pointer.
    pub fn into_raw(self) -> *mut c_char {
        Box::into_raw(self.0) as *mut c_char
    }
    /// The bytes without the zero.
    pub fn into_bytes(self) -> Vec<u8> {
        let mut bytes = self.into_bytes_with_nul();
        bytes.pop();
        bytes
    }
    /// The bytes with the zero.
    pub fn into_bytes_with_nul(self) -> Vec<u8> {
        Vec::from(self.0)
    }
    /// The bytes, as a boxed `CStr`.
    pub fn into_boxed_c_str(self) -> Box<CStr> {
        transmute(self.0)
    }
    /// Borrows the bytes without the zero.
    pub fn as_bytes(&self) -> &[u8] {
        self.to_bytes()
    }
    /// Borrows the bytes with the zero.
    pub fn as_bytes_with_nul(&self) -> &[u8] {
        &self.0
    }
    /// Borrows the bytes as a `CStr`.
    pub fn as_c_str(&self) -> &CStr {
        transmute(&*self.0)
    }
}

impl CStr {
    /// The text, with U+FFFD for each stretch that is not UTF-8.
    pub fn to_string_lossy(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.to_bytes())
    }
    /// A `CString` that takes over the box's block.
    pub fn into_c_string(self: Box<Self>) -> CString {
        CString(transmute(self))
    }
}

impl core::ops::Deref for CString {
    type Target = CStr;
    fn deref(&self) -> &CStr {
        self.as_c_str()
    }
}
impl AsRef<CStr> for CString {
    fn as_ref(&self) -> &CStr {
        self
    }
}
impl Borrow<CStr> for CString {
    fn borrow(&self) -> &CStr {
        self
    }
}
impl Default for CString {
    fn default() -> Self {
        Self::from(<&CStr>::default())
    }
}
impl From<&CStr> for CString {
    fn from(text: &CStr) -> Self {
        CString(Box::from(text.to_bytes_with_nul()))
    }
}
impl ToOwned for CStr {
    type Owned = CString;
    fn to_owned(&self) -> CString {
        CString::from(self)
    }
}
impl fmt::Debug for CString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_c_str(), f)
    }
}
