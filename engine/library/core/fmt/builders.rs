//! The shapes of `{:?}` and `{:#?}`.

use super::{Debug, Formatter, Result, Write};

/// Indents every line that passes through it.
struct Indented<'a> {
    out: &'a mut dyn Write,
    at_line_start: bool,
}

impl Write for Indented<'_> {
    fn write_str(&mut self, text: &str) -> Result {
        let (mut start, mut end) = (0, 0);
        while end < text.len() {
            let ends_line = text.as_bytes()[end] == b'\n';
            end += 1;
            if ends_line || end == text.len() {
                if self.at_line_start {
                    self.out.write_str("    ")?
                }
                self.at_line_start = ends_line;
                self.out.write_str(text.between(start, end))?;
                start = end;
            }
        }
        Ok(())
    }
}

/// A row of values between brackets, of which the builders are made.
struct Entries<'a, 'b> {
    f: &'a mut Formatter<'b>,
    result: Result,
    count: usize,
}

impl Entries<'_, '_> {
    /// `opening` goes before the first entry; for `{:#?}`, `pretty_opening` does.
    fn add(&mut self, opening: &str, pretty_opening: &str, name: &str, value: &dyn Debug) {
        if self.result.is_ok() {
            self.result = if self.f.alternate() {
                self.add_line(pretty_opening, name, value)
            } else {
                self.add_inline(opening, name, value)
            };
        }
        self.count += 1;
    }

    fn add_inline(&mut self, opening: &str, name: &str, value: &dyn Debug) -> Result {
        self.f.write_str(if self.count == 0 { opening } else { ", " })?;
        write_entry(self.f, name, value)
    }

    fn add_line(&mut self, opening: &str, name: &str, value: &dyn Debug) -> Result {
        if self.count == 0 {
            self.f.write_str(opening)?
        }
        let spec = self.f.spec;
        let mut indented = Indented { out: &mut *self.f.out, at_line_start: true };
        let mut inner = Formatter { out: &mut indented, spec };
        write_entry(&mut inner, name, value)?;
        inner.write_str(",\n")
    }

    fn close(&mut self, closing: &str) -> Result {
        self.result?;
        self.f.write_str(closing)
    }
    /// Closes with `..` as the last entry. `opening` goes before it if it is the only one.
    fn close_with_dots(&mut self, opening: &str, closing: &str) -> Result {
        self.close(match self.count {
            0 => opening,
            _ if self.f.alternate() => "    ",
            _ => ", ",
        })?;
        self.f.write_str(if self.count > 0 && self.f.alternate() { "..\n" } else { ".." })?;
        self.f.write_str(closing)
    }

    /// Writes a map's key or value, and what follows it.
    fn add_half(&mut self, starts_line: bool, half: &dyn Debug, ending: &str) -> Result {
        if !self.f.alternate() {
            Debug::fmt(half, self.f)?;
            return self.f.write_str(ending);
        }
        let spec = self.f.spec;
        let mut indented = Indented { out: &mut *self.f.out, at_line_start: starts_line };
        Debug::fmt(half, &mut Formatter { out: &mut indented, spec })?;
        indented.write_str(ending)
    }
}

fn write_entry(f: &mut Formatter<'_>, name: &str, value: &dyn Debug) -> Result {
    if !name.is_empty() {
        f.write_str(name)?;
        f.write_str(": ")?;
    }
    Debug::fmt(value, f)
}

impl<'b> Formatter<'b> {
    /// Starts writing `Name { field: value }`.
    pub fn debug_struct<'a>(&'a mut self, name: &str) -> DebugStruct<'a, 'b> {
        DebugStruct(self.entries(name))
    }
    /// Starts writing `Name(value)`.
    pub fn debug_tuple<'a>(&'a mut self, name: &str) -> DebugTuple<'a, 'b> {
        DebugTuple { entries: self.entries(name), is_unnamed: name.is_empty() }
    }
    /// Starts writing `[value, value]`.
    pub fn debug_list<'a>(&'a mut self) -> DebugList<'a, 'b> {
        DebugList(self.entries("["))
    }
    /// Starts writing `{value, value}`.
    pub fn debug_set<'a>(&'a mut self) -> DebugSet<'a, 'b> {
        DebugSet(DebugList(self.entries("{")))
    }
    /// Starts writing `{key: value, key: value}`.
    pub fn debug_map<'a>(&'a mut self) -> DebugMap<'a, 'b> {
        DebugMap(self.entries("{"))
    }

    fn entries<'a>(&'a mut self, start: &str) -> Entries<'a, 'b> {
        let result = self.write_str(start);
        Entries { f: self, result, count: 0 }
    }
}

/// Writes a struct for `Debug`.
pub struct DebugStruct<'a, 'b>(Entries<'a, 'b>);

impl DebugStruct<'_, '_> {
    /// Adds a field.
    pub fn field(&mut self, name: &str, value: &dyn Debug) -> &mut Self {
        self.0.add(" { ", " {\n", name, value);
        self
    }
    /// Closes the struct.
    pub fn finish(&mut self) -> Result {
        let closing = if self.0.count == 0 {
            ""
        } else if self.0.f.alternate() {
            "}"
        } else {
            " }"
        };
        self.0.close(closing)
    }
    /// Closes the struct with `..`, to say that fields were left out.
    pub fn finish_non_exhaustive(&mut self) -> Result {
        let closing = if self.0.count == 0 {
            " { .. }"
        } else if self.0.f.alternate() {
            "    ..\n}"
        } else {
            ", .. }"
        };
        self.0.close(closing)
    }
}

/// Writes a tuple for `Debug`.
pub struct DebugTuple<'a, 'b> {
    entries: Entries<'a, 'b>,
    is_unnamed: bool,
}

impl DebugTuple<'_, '_> {
    /// Adds a field.
    pub fn field(&mut self, value: &dyn Debug) -> &mut Self {
        self.entries.add("(", "(\n", "", value);
        self
    }
    /// Closes the tuple.
    pub fn finish(&mut self) -> Result {
        let closing = match self.entries.count {
            0 => "",
            1 if self.is_unnamed && !self.entries.f.alternate() => ",)",
            _ => ")",
        };
        self.entries.close(closing)
    }
    /// Closes the tuple with `..`, to say that values were left out.
    pub fn finish_non_exhaustive(&mut self) -> Result {
        self.entries.close_with_dots("(", ")")
    }
}

/// Writes a list for `Debug`.
pub struct DebugList<'a, 'b>(Entries<'a, 'b>);

impl DebugList<'_, '_> {
    /// Adds a value.
    pub fn entry(&mut self, value: &dyn Debug) -> &mut Self {
        self.0.add("", "\n", "", value);
        self
    }
    /// Adds several values.
    pub fn entries<D: Debug, I: IntoIterator<Item = D>>(&mut self, values: I) -> &mut Self {
        for value in values {
            self.entry(&value);
        }
        self
    }
    /// Closes the list.
    pub fn finish(&mut self) -> Result {
        self.0.close("]")
    }
    /// Closes the list with `..`, to say that values were left out.
    pub fn finish_non_exhaustive(&mut self) -> Result {
        self.0.close_with_dots("", "]")
    }
}

/// Writes a set for `Debug`.
pub struct DebugSet<'a, 'b>(DebugList<'a, 'b>);

impl DebugSet<'_, '_> {
    /// Adds a value.
    pub fn entry(&mut self, value: &dyn Debug) -> &mut Self {
        self.0.entry(value);
        self
    }
    /// Adds several values.
    pub fn entries<D: Debug, I: IntoIterator<Item = D>>(&mut self, values: I) -> &mut Self {
        self.0.entries(values);
        self
    }
    /// Closes the set.
    pub fn finish(&mut self) -> Result {
        self.0.0.close("}")
    }
    /// Closes the set with `..`, to say that values were left out.
    pub fn finish_non_exhaustive(&mut self) -> Result {
        self.0.0.close_with_dots("", "}")
    }
}

/// Writes a map for `Debug`.
pub struct DebugMap<'a, 'b>(Entries<'a, 'b>);

struct Pair<'a>(&'a dyn Debug, &'a dyn Debug);

impl Debug for Pair<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        Debug::fmt(self.0, f)?;
        f.write_str(": ")?;
        Debug::fmt(self.1, f)
    }
}

impl DebugMap<'_, '_> {
    /// Adds a key with its value.
    pub fn entry(&mut self, key: &dyn Debug, value: &dyn Debug) -> &mut Self {
        self.0.add("", "\n", "", &Pair(key, value));
        self
    }
    /// Adds several keys with their values.
    pub fn entries<K: Debug, V: Debug, I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) -> &mut Self {
        for (key, value) in pairs {
            self.entry(&key, &value);
        }
        self
    }
    /// Adds a key, whose value must come next.
    pub fn key(&mut self, key: &dyn Debug) -> &mut Self {
        let before = match (self.0.count == 0, self.0.f.alternate()) {
            (true, true) => "\n",
            (false, false) => ", ",
            _ => "",
        };
        self.0.result = self.0.close(before).and_then(|()| self.0.add_half(true, key, ": "));
        self
    }
    /// Adds the value of the last key.
    pub fn value(&mut self, value: &dyn Debug) -> &mut Self {
        let ending = if self.0.f.alternate() { ",\n" } else { "" };
        self.0.result = self.0.result.and_then(|()| self.0.add_half(false, value, ending));
        self.0.count += 1;
        self
    }
    /// Closes the map with `..`, to say that values were left out.
    pub fn finish_non_exhaustive(&mut self) -> Result {
        self.0.close_with_dots("", "}")
    }
    /// Closes the map.
    pub fn finish(&mut self) -> Result {
        self.0.close("}")
    }
}
