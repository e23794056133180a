//! Text in UTF-8.

#[adds_methods(str, slice)]
mod forms;
mod methods;
#[adds_methods(str)]
mod pattern;
#[adds_methods(str)]
mod split;
#[adds_methods(str)]
mod utf8;

pub use self::forms::{EncodeUtf16, EscapeDebug, EscapeDefault, EscapeUnicode, Utf8Chunk, Utf8Chunks};
pub use self::methods::{Bytes, ParseBoolError};
#[doc(hidden)]
pub use self::pattern::Pattern;
pub use self::split::{Lines, MatchIndices, Matches, RMatchIndices, RMatches, RSplit, RSplitN, RSplitTerminator};
pub use self::split::{Split, SplitAsciiWhitespace, SplitInclusive, SplitN, SplitTerminator, SplitWhitespace};
pub(crate) use self::utf8::width_at;
pub use self::utf8::{
    CharIndices, Chars, Utf8Error, from_utf8, from_utf8_mut, from_utf8_unchecked, from_utf8_unchecked_mut,
};

/// A type that `parse` can read from text.
pub trait FromStr: Sized {
    type Err;
    /// Reads a value from `text`.
    fn from_str(text: &str) -> Result<Self, Self::Err>;
}
