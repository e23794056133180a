//! The methods that `std` adds to floats. Here they come from a trait in the prelude.

#[native]
fn square_root(value: f64) -> f64;
#[native]
fn whole_part(value: f64) -> f64;

/// What `std` adds to floats, as far as its results are the same on every computer.
pub trait FloatMethods {
    /// The square root.
    fn sqrt(self) -> Self;
    /// The whole part.
    fn trunc(self) -> Self;
    /// What follows the point.
    fn fract(self) -> Self;
    /// Rounds down.
    fn floor(self) -> Self;
    /// Rounds up.
    fn ceil(self) -> Self;
    /// Rounds to the nearest whole number, and a half away from zero.
    fn round(self) -> Self;
    /// This to a whole power.
    fn powi(self, exponent: i32) -> Self;
}

macro_rules! floats {
    ($($t:ident)*) => {$(
        impl FloatMethods for $t {
            fn sqrt(self) -> Self {
                square_root(self as f64) as Self
            }
            fn trunc(self) -> Self {
                whole_part(self as f64) as Self
            }
            fn fract(self) -> Self {
                self - self.trunc()
            }
            fn floor(self) -> Self {
                if self.fract() < 0.0 { self.trunc() - 1.0 } else { self.trunc() }
            }
            fn ceil(self) -> Self {
                -(-self).floor()
            }
            fn round(self) -> Self {
                if self.fract().abs() >= 0.5 { self.trunc() + self.signum() } else { self.trunc() }
            }
            fn powi(self, exponent: i32) -> Self {
                let (mut power, mut square, mut bits): (Self, Self, u32) = (1.0, self, exponent.unsigned_abs());
                while bits > 0 {
                    if bits & 1 == 1 {
                        power *= square
                    }
                    (square, bits) = (square * square, bits >> 1);
                }
                if exponent < 0 { 1.0 / power } else { power }
            }
        }
    )*};
}
floats!(f32 f64);
