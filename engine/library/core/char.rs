//! Characters, and the ASCII methods that they share with bytes.

/// The character with this code, if there is one.
pub const fn from_u32(code: u32) -> Option<char> {
    if code > 0x10_ffff || (code >= 0xd800 && code < 0xe000) { None } else { Some(crate::intrinsics::transmute(code)) }
}

/// The character for a digit in base `radix`.
pub const fn from_digit(digit: u32, radix: u32) -> Option<char> {
    assert!(radix <= 36, "from_digit: radix is too high (maximum 36)");
    if digit >= radix {
        None
    } else if digit < 10 {
        Some((b'0' + digit as u8) as char)
    } else {
        Some((b'a' + digit as u8 - 10) as char)
    }
}

/// Whether `c` has the Unicode property of this name.
#[native]
fn has_property(c: char, name: &str) -> bool;

impl char {
    /// The greatest character.
    pub const MAX: char = '\u{10ffff}';
    /// What stands for a character that could not be decoded.
    pub const REPLACEMENT_CHARACTER: char = '\u{fffd}';

    /// The character with this code, if there is one.
    pub const fn from_u32(code: u32) -> Option<char> {
        from_u32(code)
    }
    /// The character for a digit in base `radix`.
    pub const fn from_digit(digit: u32, radix: u32) -> Option<char> {
        from_digit(digit, radix)
    }
    /// The value of this digit in base `radix`.
    pub const fn to_digit(self, radix: u32) -> Option<u32> {
        assert!(radix >= 2 && radix <= 36, "to_digit: invalid radix -- radix must be in the range 2 to 36 inclusive");
        let digit = match self {
            '0'..='9' => self as u32 - 48,
            'a'..='z' | 'A'..='Z' => (self as u32 | 32) - 87,
            _ => return None,
        };
        if digit < radix { Some(digit) } else { None }
    }
    /// Whether this is a digit in base `radix`.
    pub const fn is_digit(self, radix: u32) -> bool {
        self.to_digit(radix).is_some()
    }
    /// Whether this is a letter of any script.
    pub fn is_alphabetic(self) -> bool {
        has_property(self, "Alphabetic")
    }
    /// Whether this is a numeral of any script.
    pub fn is_numeric(self) -> bool {
        has_property(self, "N")
    }
    /// Whether this is a letter or a numeral.
    pub fn is_alphanumeric(self) -> bool {
        self.is_alphabetic() || self.is_numeric()
    }
    /// Whether this is a small letter.
    pub const fn is_lowercase(self) -> bool {
        has_property(self, "Lowercase")
    }
    /// Whether this is a capital letter.
    pub const fn is_uppercase(self) -> bool {
        has_property(self, "Uppercase")
    }
    /// Whether this is a space or a line break.
    pub const fn is_whitespace(self) -> bool {
        matches!(self as u32, 0x20 | 9..=13 | 0x85 | 0xa0 | 0x1680 | 0x2000..=0x200a | 0x2028 | 0x2029 | 0x202f | 0x205f | 0x3000)
    }
    /// Whether this is a control character.
    pub fn is_control(self) -> bool {
        matches!(self, '\0'..='\x1f' | '\x7f'..='\u{9f}')
    }
    /// How many bytes this takes in UTF-8.
    pub const fn len_utf8(self) -> usize {
        match self as u32 {
            0..=0x7f => 1,
            0x80..=0x7ff => 2,
            0x800..=0xffff => 3,
            _ => 4,
        }
    }
    /// Writes this into `buffer` as UTF-8, and gives that part of it.
    pub const fn encode_utf8(self, buffer: &mut [u8]) -> &mut str {
        let (mut code, len) = (self as u32, self.len_utf8());
        assert!(
            len <= buffer.len(),
            "encode_utf8: need {} bytes to encode U+{:04X} but buffer has just {}",
            len,
            code,
            buffer.len()
        );
        let mut index = len - 1;
        while index > 0 {
            buffer[index] = 0x80 | (code & 0x3f) as u8;
            code >>= 6;
            index -= 1;
        }
        buffer[0] = if len == 1 { code as u8 } else { (0xf00u32 >> len | code) as u8 };
        crate::intrinsics::transmute(buffer.between(0, len))
    }
}

macro_rules! ascii_methods {
    () => {
        /// Whether this is below 128.
        pub const fn is_ascii(&self) -> bool {
            (*self as u32) < 128
        }
        /// Whether this is one of `0` to `9`.
        pub const fn is_ascii_digit(&self) -> bool {
            matches!(*self as char, '0'..='9')
        }
        /// Whether this is a hexadecimal digit.
pub const fn is_ascii_hexdigit(&self) -> bool {
    matches!(*self as char, '0'..='9' | 'a'..='f' | 'A'..='F')
}
        /// Whether this is one of `a` to `z`.
        pub const fn is_ascii_lowercase(&self) -> bool {
            matches!(*self as char, 'a'..='z')
        }
        /// Whether this is one of `A` to `Z`.
        pub const fn is_ascii_uppercase(&self) -> bool {
            matches!(*self as char, 'A'..='Z')
        }
        /// Whether this is an ASCII letter.
        pub const fn is_ascii_alphabetic(&self) -> bool {
            self.is_ascii_lowercase() || self.is_ascii_uppercase()
        }
        /// Whether this is an ASCII letter or digit.
        pub const fn is_ascii_alphanumeric(&self) -> bool {
            self.is_ascii_alphabetic() || self.is_ascii_digit()
        }
        /// Whether this is a visible ASCII character.
        pub const fn is_ascii_graphic(&self) -> bool {
            matches!(*self as char, '!'..='~')
        }
        /// Whether this is visible ASCII, but no letter or digit.
        pub const fn is_ascii_punctuation(&self) -> bool {
            self.is_ascii_graphic() && !self.is_ascii_alphanumeric()
        }
        /// Whether this is an ASCII space, tab or line break.
        pub const fn is_ascii_whitespace(&self) -> bool {
            matches!(*self as char, ' ' | '\t' | '\n' | '\x0c' | '\r')
        }
        /// Whether this is an ASCII control character.
        pub const fn is_ascii_control(&self) -> bool {
            matches!(*self as char, '\0'..='\x1f' | '\x7f')
        }
        /// The capital of an ASCII letter; anything else as it is.
        pub const fn to_ascii_uppercase(&self) -> Self {
            if self.is_ascii_lowercase() { (*self as u8 - 32) as Self } else { *self }
        }
        /// The small form of an ASCII letter; anything else as it is.
        pub const fn to_ascii_lowercase(&self) -> Self {
            if self.is_ascii_uppercase() { (*self as u8 + 32) as Self } else { *self }
        }
        /// Changes an ASCII letter to its capital.
        pub const fn make_ascii_uppercase(&mut self) {
            *self = self.to_ascii_uppercase()
        }
        /// Changes an ASCII letter to its small form.
        pub const fn make_ascii_lowercase(&mut self) {
            *self = self.to_ascii_lowercase()
        }
        /// Whether the two are equal but for ASCII case.
        pub const fn eq_ignore_ascii_case(&self, other: &Self) -> bool {
            self.to_ascii_lowercase() == other.to_ascii_lowercase()
        }
    };
}

impl u8 {
    ascii_methods!();
}
impl char {
    ascii_methods!();
}

impl [u8] {
    /// Whether every byte is below 128.
    pub const fn is_ascii(&self) -> bool {
        self.iter().all(u8::is_ascii)
    }
    /// Changes ASCII letters to capitals.
    pub const fn make_ascii_uppercase(&mut self) {
        self.iter_mut().for_each(u8::make_ascii_uppercase)
    }
    /// Changes ASCII letters to their small forms.
    pub const fn make_ascii_lowercase(&mut self) {
        self.iter_mut().for_each(u8::make_ascii_lowercase)
    }
    /// Whether the two are equal but for ASCII case.
    pub const fn eq_ignore_ascii_case(&self, other: &[u8]) -> bool {
        self.len() == other.len() && self.iter().zip(other).all(|(a, b)| a.eq_ignore_ascii_case(b))
    }
    /// The bytes without ASCII white space at either end.
    pub const fn trim_ascii(&self) -> &[u8] {
        let end = self.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1);
        self.between(self.iter().position(|byte| !byte.is_ascii_whitespace()).unwrap_or(0), end)
    }
}

/// The error of converting a number that is no character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharTryFromError(());

impl TryFrom<u32> for char {
    type Error = CharTryFromError;
    fn try_from(code: u32) -> Result<char, CharTryFromError> {
        char::from_u32(code).ok_or(CharTryFromError(()))
    }
}
