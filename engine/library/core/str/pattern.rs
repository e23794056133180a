//! Searching and trimming text.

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

impl Pattern for &[char] {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        match_first(text, |c| self.contains(&c))
    }
}
impl Pattern for &&str {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        Pattern::match_start(&mut &***self, text)
    }
    fn match_end(&mut self, text: &str) -> Option<usize> {
        Pattern::match_end(&mut &***self, text)
    }
}

/// A pattern of one character, whose matches are the same from either end.
pub trait CharPattern: Pattern {}

impl CharPattern for char {}
impl CharPattern for &[char] {}
impl<const N: usize> CharPattern for [char; N] {}
impl<const N: usize> CharPattern for &[char; N] {}
impl<F: FnMut(char) -> bool> CharPattern for F {}

pub(super) fn match_first(text: &str, predicate: impl FnOnce(char) -> bool) -> Option<usize> {
    let c = text.chars().next()?;
    predicate(c).then_some(c.len_utf8())
}

/// The start and end of the first match that starts at `from` or later.
pub(super) fn search<P: Pattern>(text: &str, from: usize, pattern: &mut P) -> Option<(usize, usize)> {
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

/// The start and end of the last match that ends `skip` bytes before the end, or earlier.
pub(super) fn search_back<P: Pattern>(text: &str, skip: usize, pattern: &mut P) -> Option<(usize, usize)> {
    for end in (0..=text.len().checked_sub(skip)?).rev() {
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
        Some(search_back(self, 0, &mut pattern)?.0)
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
    /// The text without white space at its start.
    pub fn trim_start(&self) -> &str {
        self.trim_start_matches(char::is_whitespace)
    }
    /// The text without white space at its end.
    pub fn trim_end(&self) -> &str {
        self.trim_end_matches(char::is_whitespace)
    }
    /// The text without matches of `pattern` at either end.
    pub fn trim_matches<P: CharPattern>(&self, mut pattern: P) -> &str {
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
    /// The older name of `trim_start`.
    pub fn trim_left(&self) -> &str {
        self.trim_start()
    }
    /// The older name of `trim_start_matches`.
    pub fn trim_left_matches<P: Pattern>(&self, pattern: P) -> &str {
        self.trim_start_matches(pattern)
    }
    /// The older name of `trim_end`.
    pub fn trim_right(&self) -> &str {
        self.trim_end()
    }
    /// The older name of `trim_end_matches`.
    pub fn trim_right_matches<P: Pattern>(&self, pattern: P) -> &str {
        self.trim_end_matches(pattern)
    }
    /// The text without ASCII white space at either end.
    pub const fn trim_ascii(&self) -> &str {
        self.trim_matches(|c: char| c.is_ascii_whitespace())
    }
    /// The text without ASCII white space at its start.
    pub const fn trim_ascii_start(&self) -> &str {
        self.trim_start_matches(|c: char| c.is_ascii_whitespace())
    }
    /// The text without ASCII white space at its end.
    pub const fn trim_ascii_end(&self) -> &str {
        self.trim_end_matches(|c: char| c.is_ascii_whitespace())
    }
    /// The text before and after the first match.
    pub fn split_once<P: Pattern>(&self, mut pattern: P) -> Option<(&str, &str)> {
        Some(self.around(search(self, 0, &mut pattern)?))
    }
    /// The text before and after the last match.
    pub fn rsplit_once<P: Pattern>(&self, mut pattern: P) -> Option<(&str, &str)> {
        Some(self.around(search_back(self, 0, &mut pattern)?))
    }

    pub(super) fn around(&self, found: (usize, usize)) -> (&str, &str) {
        (self.between(0, found.0), self.between(found.1, self.len()))
    }
}
