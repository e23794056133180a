//! The modules that are named after the number types, such as `core::f32`.

// `core::u32::MAX` is the older spelling of `u32::MAX`.
macro_rules! older_spellings {
    ($t:ident, $Value:ident: $($NAME:ident)*) => {$(
        #[doc(hidden)]
        pub const $NAME: $Value = <$t>::$NAME;
    )*};
}

macro_rules! float_module {
    ($name:ident) => {
        /// The module of this float type.
        pub mod $name {
            older_spellings!($name, $name: MAX MIN MIN_POSITIVE EPSILON INFINITY NEG_INFINITY NAN);
            older_spellings!($name, u32: RADIX MANTISSA_DIGITS DIGITS);
            older_spellings!($name, i32: MIN_EXP MAX_EXP MIN_10_EXP MAX_10_EXP);

            /// Mathematical constants.
            pub mod consts {
                /// Half a turn, in radians.
                pub const PI: $name = 3.141592653589793;
                /// A whole turn, in radians.
                pub const TAU: $name = 6.283185307179586;
                /// A quarter turn, in radians.
                pub const FRAC_PI_2: $name = 1.5707963267948966;
                /// A sixth of a turn, in radians.
                pub const FRAC_PI_3: $name = 1.0471975511965979;
                /// An eighth of a turn, in radians.
                pub const FRAC_PI_4: $name = 0.7853981633974483;
                /// A twelfth of a turn, in radians.
                pub const FRAC_PI_6: $name = 0.5235987755982989;
                /// A sixteenth of a turn, in radians.
                pub const FRAC_PI_8: $name = 0.39269908169872414;
                /// 1 over π.
                pub const FRAC_1_PI: $name = 0.3183098861837907;
                /// 2 over π.
                pub const FRAC_2_PI: $name = 0.6366197723675814;
                /// 2 over the square root of π.
                pub const FRAC_2_SQRT_PI: $name = 1.1283791670955126;
                /// Euler's number.
                pub const E: $name = 2.718281828459045;
                /// The Euler-Mascheroni constant.
                pub const EULER_GAMMA: $name = 0.5772156649015329;
                /// The golden ratio.
                pub const GOLDEN_RATIO: $name = 1.618033988749895;
                /// The square root of 2.
                pub const SQRT_2: $name = 1.4142135623730951;
                /// 1 over the square root of 2.
                pub const FRAC_1_SQRT_2: $name = 0.7071067811865476;
                /// The natural logarithm of 2.
                pub const LN_2: $name = 0.6931471805599453;
                /// The natural logarithm of 10.
                pub const LN_10: $name = 2.302585092994046;
                /// The logarithm of e to base 2.
                pub const LOG2_E: $name = 1.4426950408889634;
                /// The logarithm of 10 to base 2.
                pub const LOG2_10: $name = 3.321928094887362;
                /// The logarithm of e to base 10.
                pub const LOG10_E: $name = 0.4342944819032518;
                /// The logarithm of 2 to base 10.
                pub const LOG10_2: $name = 0.3010299956639812;
            }
        }
    };
}
float_module!(f32);
float_module!(f64);

macro_rules! integer_modules {
    ($($name:ident)*) => {$(
        #[doc(hidden)]
        pub mod $name {
            older_spellings!($name, $name: MAX MIN);
        }
    )*};
}
integer_modules!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
