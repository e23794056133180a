//! The methods that `std` adds to floats, as far as their results are the same on every computer.

#[native]
fn square_root(value: f64) -> f64;
#[native]
fn whole_part(value: f64) -> f64;

macro_rules! floats {
    ($($t:ident)*) => {$(
        impl $t {
            /// The square root.
            pub fn sqrt(self) -> Self {
                square_root(self as f64) as Self
            }
            /// The whole part.
            pub fn trunc(self) -> Self {
                whole_part(self as f64) as Self
            }
            /// What follows the point.
            pub fn fract(self) -> Self {
                self - self.trunc()
            }
            /// Rounds down.
            pub fn floor(self) -> Self {
                if self.fract() < 0.0 { self.trunc() - 1.0 } else { self.trunc() }
            }
            /// Rounds up.
            pub fn ceil(self) -> Self {
                -(-self).floor()
            }
            /// Rounds to the nearest whole number, and a half away from zero.
            pub fn round(self) -> Self {
                if self.fract().abs() >= 0.5 { self.trunc() + self.signum() } else { self.trunc() }
            }
            /// Rounds to the nearest whole number, and a half to the even one.
            pub fn round_ties_even(self) -> Self {
                if self.fract().abs() == 0.5 { 2.0 * (self / 2.0).round() } else { self.round() }
            }
            /// The quotient that leaves a remainder of 0 or more.
            pub fn div_euclid(self, divisor: Self) -> Self {
                if self % divisor < 0.0 {
                    (self / divisor).trunc() - divisor.signum()
                } else {
                    (self / divisor).trunc()
                }
            }
            /// The remainder that is 0 or more.
            pub fn rem_euclid(self, divisor: Self) -> Self {
                if self % divisor < 0.0 { self % divisor + divisor.abs() } else { self % divisor }
            }
            /// This to a whole power.
            pub fn powi(self, exponent: i32) -> Self {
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
