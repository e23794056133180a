use core::intrinsics::unreachable;

use crate::Duration;

/// The time driver of tests on a computer, whose clock moves only when told to. It is not simulated.
#[derive(Debug)]
pub struct MockDriver {
    private: (),
}

impl MockDriver {
    /// Ends the run, since the playground's own time driver keeps the clock.
    pub fn get() -> &'static MockDriver {
        refuse_mock_driver();
        unreachable()
    }
    /// Would set the clock back to zero.
    pub fn reset(&self) {
        refuse_mock_driver()
    }
    /// Would move the clock on.
    pub fn advance(&self, _duration: Duration) {
        refuse_mock_driver()
    }
}

#[native]
fn refuse_mock_driver();
