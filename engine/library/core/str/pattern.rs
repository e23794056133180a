//! Searching, trimming and splitting text.

/// What text is searched for: a string, a character, an array of characters, or a closure over characters.
pub trait Pattern {
    /// The length of the match at the start of `text`.
    #[doc(hidden)]
    fn match_start(&mut self, text: &str) -> Option<usize>;
    /// The length of the match at the end of `text`.
    #[doc(hidden)]
    fn match_end(&mut self, text: &str) -> Option<usize> {
        let last = text.char_indices().next_back()?.0;
        self.match_start(text.between(last, text.len()))
    }
}

impl Pattern for &str {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        text.as_bytes().starts_with(self.as_bytes()).then_some(self.len())
    }
    fn match_end(&mut self, text: &str) -> Option<usize> {
        text.as_bytes().ends_with(self.as_bytes()).then_some(self.len())
    }
}
impl Pattern for char {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        match_first(text, |c| c == *self)
    }
}
impl<const N: usize> Pattern for [char; N] {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        match_first(text, |c| self.contains(&c))
    }
}
impl<const N: usize> Pattern for &[char; N] {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        match_first(text, |c| self.contains(&c))
    }
}
impl<F: FnMut(char) -> bool> Pattern for F {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        match_first(text, |c| (*self)(c))
    }
}

fn match_first(text: &str, predicate: impl FnOnce(char) -> bool) -> Option<usize> {
    let c = text.chars().next()?;
    predicate(c).then_some(c.len_utf8())
}

/// The start and end of the first match that starts at `from` or later.
fn search<P: Pattern>(text: &str, from: usize, pattern: &mut P) -> Option<(usize, usize)> {
    for start in from..=text.len() {
        if !text.is_char_boundary(start) {
            continue;
        }
        if let Some(len) = pattern.match_start(text.between(start, text.len())) {
            return Some((start, start + len));
        }
    }
    None
}

/// The start and end of the last match.
fn search_back<P: Pattern>(text: &str, pattern: &mut P) -> Option<(usize, usize)> {
    for end in (0..=text.len()).rev() {
        if !text.is_char_boundary(end) {
            continue;
        }
        if let Some(len) = pattern.match_end(text.between(0, end)) {
            return Some((end - len, end));
        }
    }
    None
}

fn trim_start<'a, P: Pattern>(mut text: &'a str, pattern: &mut P) -> &'a str {
    while let Some(len @ 1..) = pattern.match_start(text) {
        text = text.between(len, text.len())
    }
    text
}

impl str {
    /// Whether `pattern` matches anywhere.
    pub fn contains<P: Pattern>(&self, pattern: P) -> bool {
        self.find(pattern).is_some()
    }
    /// Whether `pattern` matches at the start.
    pub fn starts_with<P: Pattern>(&self, mut pattern: P) -> bool {
        pattern.match_start(self).is_some()
    }
    /// Whether `pattern` matches at the end.
    pub fn ends_with<P: Pattern>(&self, mut pattern: P) -> bool {
        pattern.match_end(self).is_some()
    }
    /// The byte at which `pattern` first matches.
    pub fn find<P: Pattern>(&self, mut pattern: P) -> Option<usize> {
        Some(search(self, 0, &mut pattern)?.0)
    }
    /// The byte at which `pattern` last matches.
    pub fn rfind<P: Pattern>(&self, mut pattern: P) -> Option<usize> {
        Some(search_back(self, &mut pattern)?.0)
    }
    /// What follows `prefix`, if the text starts with it.
    pub fn strip_prefix<P: Pattern>(&self, mut prefix: P) -> Option<&str> {
        Some(self.between(prefix.match_start(self)?, self.len()))
    }
    /// What comes before `suffix`, if the text ends with it.
    pub fn strip_suffix<P: Pattern>(&self, mut suffix: P) -> Option<&str> {
        Some(self.between(0, self.len() - suffix.match_end(self)?))
    }
    /// The text without white space at either end.
    pub fn trim(&self) -> &str {
        self.trim_start().trim_end()
    }
    /// Without ASCII white space at either end.
    pub fn trim_ascii(&self) -> &str {
        self.trim_matches(|c: char| c.is_ascii_whitespace())
    }
    /// The text without white space at its start.
    pub fn trim_start(&self) -> &str {
        self.trim_start_matches(char::is_whitespace)
    }
    /// The text without white space at its end.
    pub fn trim_end(&self) -> &str {
        self.trim_end_matches(char::is_whitespace)
    }
    /// The text without matches of `pattern` at either end.
    pub fn trim_matches<P: Pattern>(&self, mut pattern: P) -> &str {
        trim_start(self, &mut pattern).trim_end_matches(pattern)
    }
    /// The text without matches of `pattern` at its start.
    pub fn trim_start_matches<P: Pattern>(&self, mut pattern: P) -> &str {
        trim_start(self, &mut pattern)
    }
    /// The text without matches of `pattern` at its end.
    pub fn trim_end_matches<P: Pattern>(&self, mut pattern: P) -> &str {
        let mut text = self;
        while let Some(len @ 1..) = pattern.match_end(text) {
            text = text.between(0, text.len() - len)
        }
        text
    }
    /// The text before and after the first match.
    pub fn split_once<P: Pattern>(&self, mut pattern: P) -> Option<(&str, &str)> {
        Some(self.around(search(self, 0, &mut pattern)?))
    }
    /// The text before and after the last match.
    pub fn rsplit_once<P: Pattern>(&self, mut pattern: P) -> Option<(&str, &str)> {
        Some(self.around(search_back(self, &mut pattern)?))
    }
    /// The pieces between the matches.
    pub fn split<P: Pattern>(&self, pattern: P) -> Split<'_, P> {
        self.splitn(usize::MAX, pattern)
    }
    /// The pieces between matches, last first.
    pub fn rsplit<P: Pattern>(&self, pattern: P) -> impl DoubleEndedIterator<Item = &str> {
        self.split(pattern).rev()
    }
    /// The pieces between matches, without an empty last one.
    pub fn split_terminator<P: Pattern>(&self, pattern: P) -> impl Iterator<Item = &str> {
        let mut pieces = self.split(pattern);
        crate::iter::from_fn(move || pieces.next().filter(|piece| !piece.is_empty() || pieces.pieces_left > 0))
    }
    /// The pieces, each with the match that ends it.
    pub fn split_inclusive<P: Pattern>(&self, pattern: P) -> impl Iterator<Item = &str> {
        let mut ends = self.match_indices(pattern).map(|(start, found)| start + found.len());
        let mut start = 0;
        crate::iter::from_fn(move || {
            let end = ends.next().or((start < self.len()).then_some(self.len()))?;
            Some(self.between(crate::mem::replace(&mut start, end), end))
        })
    }
    /// Each match, with its byte index.
    pub fn match_indices<P: Pattern>(&self, mut pattern: P) -> impl Iterator<Item = (usize, &str)> {
        let mut from = 0;
        crate::iter::from_fn(move || {
            let (start, end) = search(self, from, &mut pattern)?;
            from = end.max(start + 1);
            Some((start, self.between(start, end)))
        })
    }
    /// Each match.
    pub fn matches<P: Pattern>(&self, pattern: P) -> impl Iterator<Item = &str> {
        self.match_indices(pattern).map(|found| found.1)
    }
    /// At most `n` pieces between the matches; the last holds the rest.
    pub fn splitn<P: Pattern>(&self, n: usize, pattern: P) -> Split<'_, P> {
        Split { rest: self, pattern, pieces_left: n, search_from: 0 }
    }
    /// The words between white space.
    pub fn split_whitespace(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.split(char::is_whitespace).filter(|word| !word.is_empty())
    }
    /// The words between ASCII white space.
    pub fn split_ascii_whitespace(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.split(|c: char| c.is_ascii_whitespace()).filter(|word| !word.is_empty())
    }
    /// The lines, without their `\n` or `\r\n`.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let mut rest = self;
        crate::iter::from_fn(move || match rest.split_once('\n') {
            Some((line, after)) => {
                rest = after;
                Some(line.strip_suffix('\r').unwrap_or(line))
            }
            None if rest.is_empty() => None,
            None => Some(crate::mem::take(&mut rest)),
        })
    }

    fn around(&self, found: (usize, usize)) -> (&str, &str) {
        (self.between(0, found.0), self.between(found.1, self.len()))
    }
}

/// The iterator of `split` and `splitn`.
#[derive(Clone)]
pub struct Split<'a, P> {
    rest: &'a str,
    pattern: P,
    pieces_left: usize,
    /// 1 after an empty match, which must not be found again.
    search_from: usize,
}

impl<'a, P> Split<'a, P> {
    fn last_piece(&mut self) -> Option<&'a str> {
        self.pieces_left = 0;
        Some(self.rest)
    }
}

impl<'a, P: Pattern> Iterator for Split<'a, P> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        self.pieces_left = self.pieces_left.checked_sub(1)?;
        if self.pieces_left == 0 {
            return self.last_piece();
        }
        let Some(found) = search(self.rest, self.search_from, &mut self.pattern) else { return self.last_piece() };
        let (piece, rest) = self.rest.around(found);
        self.rest = rest;
        self.search_from = (found.0 == found.1) as usize;
        Some(piece)
    }
}

impl<'a, P: Pattern> DoubleEndedIterator for Split<'a, P> {
    fn next_back(&mut self) -> Option<&'a str> {
        if self.pieces_left == 0 {
            return None;
        }
        let Some(found) = search_back(self.rest, &mut self.pattern) else { return self.last_piece() };
        let (rest, piece) = self.rest.around(found);
        self.rest = rest;
        Some(piece)
    }
}
