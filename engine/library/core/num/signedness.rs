//! The methods that only unsigned or only signed integers have.

macro_rules! unsigned_methods {
    ($signed:ident) => {
        /// The quotient, rounded up.
        pub const fn div_ceil(self, rhs: Self) -> Self {
            self / rhs + (self % rhs > 0) as Self
        }
        /// The least multiple of `rhs` that is not below this number.
        pub const fn next_multiple_of(self, rhs: Self) -> Self {
            match self % rhs {
                0 => self,
                remainder => self + (rhs - remainder),
            }
        }
        /// Whether `rhs` divides this number.
        pub const fn is_multiple_of(self, rhs: Self) -> bool {
            if rhs == 0 { self == 0 } else { self % rhs == 0 }
        }
        /// Whether just one bit is set.
        pub const fn is_power_of_two(self) -> bool {
            self.count_ones() == 1
        }
        /// The least power of two that is not below this number.
        pub const fn next_power_of_two(self) -> Self {
            if self <= 1 { 1 } else { (Self::MAX >> (self - 1).leading_zeros()) + 1 }
        }
        /// The least power of two that is not below this number, or `None` on overflow.
        pub const fn checked_next_power_of_two(self) -> Option<Self> {
            if self > Self::MAX / 2 + 1 { None } else { Some(self.next_power_of_two()) }
        }
        /// The mean of the two, rounded down.
        pub const fn midpoint(self, rhs: Self) -> Self {
            (self & rhs) + ((self ^ rhs) >> 1)
        }
        /// Adds a signed number, wrapping around on overflow.
        pub const fn wrapping_add_signed(self, rhs: $signed) -> Self {
            self.wrapping_add(rhs as Self)
        }
        /// Adds a signed number, or gives `None` on overflow.
        pub const fn checked_add_signed(self, rhs: $signed) -> Option<Self> {
            if rhs < 0 { self.checked_sub(rhs.unsigned_abs()) } else { self.checked_add(rhs as Self) }
        }
        /// Adds a signed number, held at the type's limits.
        pub const fn saturating_add_signed(self, rhs: $signed) -> Self {
            self.checked_add_signed(rhs).unwrap_or(if rhs < 0 { 0 } else { Self::MAX })
        }
        /// The same bits as a signed number.
        pub const fn cast_signed(self) -> $signed {
            self as $signed
        }
    };
}

macro_rules! signed_methods {
    ($unsigned:ident) => {
        /// The magnitude.
        pub const fn abs(self) -> Self {
            if self < 0 { -self } else { self }
        }
        /// The magnitude, as an unsigned number.
        pub const fn unsigned_abs(self) -> $unsigned {
            self.wrapping_abs() as $unsigned
        }
        /// The magnitude; `MIN` stays `MIN`.
        pub const fn wrapping_abs(self) -> Self {
            if self < 0 { self.wrapping_neg() } else { self }
        }
        /// The magnitude, or `None` for `MIN`.
        pub const fn checked_abs(self) -> Option<Self> {
            if self < 0 { self.checked_neg() } else { Some(self) }
        }
        /// The magnitude; `MIN` becomes `MAX`.
        pub const fn saturating_abs(self) -> Self {
            self.checked_abs().unwrap_or(Self::MAX)
        }
        /// The negation; `MIN` becomes `MAX`.
        pub const fn saturating_neg(self) -> Self {
            Self::saturating_sub(0, self)
        }
        /// -1, 0 or 1.
        pub const fn signum(self) -> Self {
            (self > 0) as Self - (self < 0) as Self
        }
        /// Whether this is above zero.
        pub const fn is_positive(self) -> bool {
            self > 0
        }
        /// Whether this is below zero.
        pub const fn is_negative(self) -> bool {
            self < 0
        }
        /// The same bits as an unsigned number.
        pub const fn cast_unsigned(self) -> $unsigned {
            self as $unsigned
        }
    };
}

macro_rules! pairs {
    ($($unsigned:ident $signed:ident)*) => {$(
        impl $unsigned { unsigned_methods!($signed); }

        impl $signed { signed_methods!($unsigned); }
    )*};
}
pairs!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128 usize isize);
