//! The modules that are named after the number types, such as `core::f32`.

macro_rules! float_module {
    ($name:ident) => {
        /// The module of this float type.
        pub mod $name {
            #[doc(hidden)]
            pub const MAX: $name = <$name>::MAX;
            #[doc(hidden)]
            pub const MIN: $name = <$name>::MIN;
            #[doc(hidden)]
            pub const EPSILON: $name = <$name>::EPSILON;
            #[doc(hidden)]
            pub const INFINITY: $name = <$name>::INFINITY;
            #[doc(hidden)]
            pub const NEG_INFINITY: $name = <$name>::NEG_INFINITY;
            #[doc(hidden)]
            pub const NAN: $name = <$name>::NAN;

            /// Mathematical float_module.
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
float_module!(f32);
float_module!(f64);

// `core::u32::MAX` is the older spelling of `u32::MAX`.
macro_rules! integer_modules {
    ($($name:ident)*) => {$(
        #[doc(hidden)]
        pub mod $name {
            pub const MAX: $name = <$name>::MAX;
            pub const MIN: $name = <$name>::MIN;
        }
    )*};
}
integer_modules!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
