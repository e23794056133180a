//! `core::f32::consts` and `core::f64::consts`.

macro_rules! constants {
    ($name:ident) => {
        /// The module of this float type.
        pub mod $name {
            /// Mathematical constants.
            pub mod consts {
                /// Half a turn, in radians.
                pub const PI: $name = 3.141592653589793;
                /// A whole turn, in radians.
                pub const TAU: $name = 6.283185307179586;
                /// A quarter turn, in radians.
                pub const FRAC_PI_2: $name = 1.5707963267948966;
                /// An eighth of a turn, in radians.
                pub const FRAC_PI_4: $name = 0.7853981633974483;
                /// Euler's number.
                pub const E: $name = 2.718281828459045;
                /// The square root of 2.
                pub const SQRT_2: $name = 1.4142135623730951;
                /// The natural logarithm of 2.
                pub const LN_2: $name = 0.6931471805599453;
                /// The natural logarithm of 10.
                pub const LN_10: $name = 2.302585092994046;
            }
        }
    };
}
constants!(f32);
constants!(f64);
