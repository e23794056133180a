//! Running through the matches in a text, or the pieces between them.

use super::pattern::{CharPattern, Pattern, match_first, search, search_back};
use crate::convert::identity;
use crate::iter::FusedIterator;

impl str {
    /// The pieces between the matches.
    pub fn split<P: Pattern>(&self, pattern: P) -> Split<'_, P> {
        Split(Pieces::new(self, pattern, usize::MAX))
    }
    /// The pieces between the matches, last first.
    pub fn rsplit<P: Pattern>(&self, pattern: P) -> RSplit<'_, P> {
        RSplit(Pieces::new(self, pattern, usize::MAX))
    }
    /// At most `n` pieces between the matches; the last holds the rest.
    pub fn splitn<P: Pattern>(&self, n: usize, pattern: P) -> SplitN<'_, P> {
        SplitN(Pieces::new(self, pattern, n))
    }
    /// Like `splitn`, from the end.
    pub fn rsplitn<P: Pattern>(&self, n: usize, pattern: P) -> RSplitN<'_, P> {
        RSplitN(Pieces::new(self, pattern, n))
    }
    /// The pieces between the matches, without an empty last one.
    pub fn split_terminator<P: Pattern>(&self, pattern: P) -> SplitTerminator<'_, P> {
        SplitTerminator(Terminated::new(self, pattern))
    }
    /// Like `split_terminator`, last first.
    pub fn rsplit_terminator<P: Pattern>(&self, pattern: P) -> RSplitTerminator<'_, P> {
        RSplitTerminator(Terminated::new(self, pattern))
    }
    /// The pieces, each with the match that ends it.
    pub fn split_inclusive<P: Pattern>(&self, pattern: P) -> SplitInclusive<'_, P> {
        SplitInclusive(Inclusive { rest: self, pattern, skip: 0 })
    }
    /// Each match, with its byte index.
    pub fn match_indices<P: Pattern>(&self, pattern: P) -> MatchIndices<'_, P> {
        MatchIndices(Found::new(self, pattern))
    }
    /// Each match, with its byte index, last first.
    pub fn rmatch_indices<P: Pattern>(&self, pattern: P) -> RMatchIndices<'_, P> {
        RMatchIndices(Found::new(self, pattern))
    }
    /// Each match.
    pub fn matches<P: Pattern>(&self, pattern: P) -> Matches<'_, P> {
        Matches(Found::new(self, pattern))
    }
    /// Each match, last first.
    pub fn rmatches<P: Pattern>(&self, pattern: P) -> RMatches<'_, P> {
        RMatches(Found::new(self, pattern))
    }
    /// The words between white space.
    pub fn split_whitespace(&self) -> SplitWhitespace<'_> {
        SplitWhitespace(self.split(Space::<false>))
    }
    /// The words between ASCII white space.
    pub fn split_ascii_whitespace(&self) -> SplitAsciiWhitespace<'_> {
        SplitAsciiWhitespace(self.split(Space::<true>))
    }
    /// The lines, without their `\n` or `\r\n`.
    pub fn lines(&self) -> Lines<'_> {
        Lines(self.split_inclusive('\n'))
    }
}

#[derive(Clone)]
struct Pieces<'a, P> {
    rest: &'a str,
    pattern: P,
    left: usize,
    /// 1 after an empty match, which must not be found again.
    skip: usize,
}

impl<'a, P: Pattern> Pieces<'a, P> {
    fn new(rest: &'a str, pattern: P, left: usize) -> Self {
        Pieces { rest, pattern, left, skip: 0 }
    }
    fn first(&mut self) -> Option<&'a str> {
        self.left = self.left.checked_sub(1)?;
        if self.left == 0 {
            return self.all();
        }
        let Some(found) = search(self.rest, self.skip, &mut self.pattern) else { return self.all() };
        let (piece, rest) = self.rest.around(found);
        self.rest = rest;
        self.skip = (found.0 == found.1) as usize;
        Some(piece)
    }
    fn last(&mut self) -> Option<&'a str> {
        self.left = self.left.checked_sub(1)?;
        if self.left == 0 {
            return self.all();
        }
        let Some(found) = search_back(self.rest, self.skip, &mut self.pattern) else { return self.all() };
        let (rest, piece) = self.rest.around(found);
        self.rest = rest;
        self.skip = (found.0 == found.1) as usize;
        Some(piece)
    }
    fn all(&mut self) -> Option<&'a str> {
        self.left = 0;
        Some(self.rest)
    }
}

#[derive(Clone)]
struct Terminated<'a, P> {
    pieces: Pieces<'a, P>,
    has_last_piece: bool,
}

impl<'a, P: Pattern> Terminated<'a, P> {
    fn new(text: &'a str, pattern: P) -> Self {
        Terminated { pieces: Pieces::new(text, pattern, usize::MAX), has_last_piece: true }
    }
    fn first(&mut self) -> Option<&'a str> {
        self.pieces.first().filter(|piece| !piece.is_empty() || self.pieces.left > 0 || !self.has_last_piece)
    }
    fn last(&mut self) -> Option<&'a str> {
        let piece = self.pieces.last()?;
        if crate::mem::take(&mut self.has_last_piece) && piece.is_empty() { self.pieces.last() } else { Some(piece) }
    }
}

#[derive(Clone)]
struct Inclusive<'a, P> {
    rest: &'a str,
    pattern: P,
    skip: usize,
}

impl<'a, P: Pattern> Inclusive<'a, P> {
    fn first(&mut self) -> Option<&'a str> {
        let found = search(self.rest, self.skip, &mut self.pattern);
        let (start, end) = found.or((!self.rest.is_empty()).then_some((0, self.rest.len())))?;
        let (piece, rest) = self.rest.around((end, end));
        (self.rest, self.skip) = (rest, (start == end) as usize);
        Some(piece)
    }
    fn last(&mut self) -> Option<&'a str> {
        self.rest.bytes().next()?;
        let start = search_back(self.rest, 1, &mut self.pattern).map_or(0, |found| found.1);
        let (rest, piece) = self.rest.around((start, start));
        self.rest = rest;
        Some(piece)
    }
}

#[derive(Clone)]
struct Found<'a, P> {
    /// From the start of the whole text.
    text: &'a str,
    pattern: P,
    from: usize,
    skip: usize,
}

impl<'a, P: Pattern> Found<'a, P> {
    fn new(text: &'a str, pattern: P) -> Self {
        Found { text, pattern, from: 0, skip: 0 }
    }
    fn first(&mut self) -> Option<(usize, &'a str)> {
        let (start, end) = search(self.text, self.from, &mut self.pattern)?;
        self.from = end.max(start + 1);
        Some((start, self.text.between(start, end)))
    }
    fn last(&mut self) -> Option<(usize, &'a str)> {
        let (start, end) = search_back(self.text, self.skip, &mut self.pattern).filter(|found| found.0 >= self.from)?;
        let found = self.text.between(start, end);
        (self.text, self.skip) = (self.text.between(0, start), (start == end) as usize);
        Some((start, found))
    }
}

macro_rules! iterators {
    ($($(#[$help:meta])* $Name:ident($Inner:ident) $next:ident $($next_back:ident)? => $Item:ty, $part:expr;)*) => {$(
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Name<'a, P>($Inner<'a, P>);

        impl<'a, P: Pattern> Iterator for $Name<'a, P> {
            type Item = $Item;
            fn next(&mut self) -> Option<$Item> {
                self.0.$next().map($part)
            }
        }
        impl<P: Pattern> FusedIterator for $Name<'_, P> {}
        $(impl<'a, P: CharPattern> DoubleEndedIterator for $Name<'a, P> {
            fn next_back(&mut self) -> Option<$Item> {
                self.0.$next_back().map($part)
            }
        })?
    )*};
}

iterators! {
    /// The iterator of `split`.
    Split(Pieces) first last => &'a str, identity;
    /// The iterator of `rsplit`.
    RSplit(Pieces) last first => &'a str, identity;
    /// The iterator of `splitn`.
    SplitN(Pieces) first => &'a str, identity;
    /// The iterator of `rsplitn`.
    RSplitN(Pieces) last => &'a str, identity;
    /// The iterator of `split_terminator`.
    SplitTerminator(Terminated) first last => &'a str, identity;
    /// The iterator of `rsplit_terminator`.
    RSplitTerminator(Terminated) last first => &'a str, identity;
    /// The iterator of `split_inclusive`.
    SplitInclusive(Inclusive) first last => &'a str, identity;
    /// The iterator of `match_indices`.
    MatchIndices(Found) first last => (usize, &'a str), identity;
    /// The iterator of `rmatch_indices`.
    RMatchIndices(Found) last first => (usize, &'a str), identity;
    /// The iterator of `matches`.
    Matches(Found) first last => &'a str, |found| found.1;
    /// The iterator of `rmatches`.
    RMatches(Found) last first => &'a str, |found| found.1;
}

#[derive(Clone)]
struct Space<const IS_ASCII: bool>;

impl<const IS_ASCII: bool> CharPattern for Space<IS_ASCII> {}
impl<const IS_ASCII: bool> Pattern for Space<IS_ASCII> {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        match_first(text, |c| if IS_ASCII { c.is_ascii_whitespace() } else { c.is_whitespace() })
    }
}

macro_rules! words {
    ($($(#[$help:meta])* $Name:ident $is_ascii:literal)*) => {$(
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Name<'a>(Split<'a, Space<$is_ascii>>);

        impl<'a> Iterator for $Name<'a> {
            type Item = &'a str;
            fn next(&mut self) -> Option<&'a str> {
                self.0.find(|word| !word.is_empty())
            }
        }
        impl<'a> DoubleEndedIterator for $Name<'a> {
            fn next_back(&mut self) -> Option<&'a str> {
                self.0.rfind(|word| !word.is_empty())
            }
        }
        impl FusedIterator for $Name<'_> {}
    )*};
}
words! {
    /// The iterator of `split_whitespace`.
    SplitWhitespace false
    /// The iterator of `split_ascii_whitespace`.
    SplitAsciiWhitespace true
}

/// The iterator of `lines`.
#[derive(Clone)]
pub struct Lines<'a>(SplitInclusive<'a, char>);

__wrapped_iterator!(['a] Lines<'a> => &'a str, without_line_break; DoubleEnded Fused);

fn without_line_break(line: &str) -> &str {
    line.strip_suffix('\n').map_or(line, |line| line.strip_suffix('\r').unwrap_or(line))
}
