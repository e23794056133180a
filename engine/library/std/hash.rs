//! Turning values into numbers that stand for them.

pub use core::hash::*;

/// The hasher of a `HashMap`.
#[derive(Clone, Default)]
pub struct DefaultHasher(Sip<1, 3>);

impl DefaultHasher {
    /// One that always starts alike.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Hasher for DefaultHasher {
    fn finish(&self) -> u64 {
        self.0.finish()
    }
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes)
    }
}
