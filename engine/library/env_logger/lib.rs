//! The logger of programs for `std`. There is no `RUST_LOG` here, and lines are shown without a header.

use log::LevelFilter;

/// Sets up the logger.
pub struct Builder {
    level: LevelFilter,
}

/// Starts setting up a logger that shows only errors.
pub fn builder() -> Builder {
    Builder { level: LevelFilter::Error }
}
/// Installs a logger that shows only errors, as the real one does without `RUST_LOG`.
pub fn init() {
    builder().init()
}

impl Builder {
    /// Starts setting up a logger that shows only errors.
    pub fn new() -> Builder {
        builder()
    }
    /// Shows the levels up to this one.
    pub fn filter_level(&mut self, level: LevelFilter) -> &mut Self {
        self.level = level;
        self
    }
    /// Changes nothing: the page shows each line's time itself.
    pub fn format_timestamp_nanos(&mut self) -> &mut Self {
        self
    }
    /// Installs the logger.
    pub fn init(&mut self) {
        log::set_max_level(self.level)
    }
}
