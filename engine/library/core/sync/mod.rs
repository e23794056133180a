//! Sharing values between contexts.

pub mod atomic;
