#![allow(warnings)]

fn macro_items_order() {
    m!();
    assert_eq!(f(), 1);
    macro_rules! n {
        () => {
            2
        };
    }
    mod a {
        #[macro_export]
        macro_rules! m {
            () => {
                fn f() -> u8 {
                    1
                }
            };
        }
    }
}

mod glob_shadow {
    mod a {
        pub fn f() -> u8 {
            1
        }
        pub struct S;
        pub fn amb() {}
    }
    mod b {
        pub use super::a::*;
        pub fn f() -> u8 {
            2
        }
        pub struct S {
            pub x: u8,
        }
        pub fn amb() {}
    }
    mod c {
        pub use super::a::S;
    }
    pub fn main() {
        use b::*;
        assert_eq!(f(), 2);
        let _ = S { x: 1 };
        let _: a::S = S;
        {
            use a::*;
            assert_eq!(f(), 1);
        }
        let f = || 3;
        assert_eq!(f(), 3);
        {
            fn f() -> u8 {
                4
            }
            assert_eq!(f(), 4);
        }
        {
            use a::f;
            assert_eq!(f(), 1)
        }
    }
}

fn item_in_block_vs_generic() {
    fn f<T: Default>() -> u8 {
        struct T;
        impl T {
            fn g() -> u8 {
                1
            }
        }
        T::g()
    }
    assert_eq!(f::<u8>(), 1);
    fn g() -> u8 {
        fn h() -> u8 {
            1
        }
        let h = || 2;
        h()
    }
    assert_eq!(g(), 2);
    fn i() -> u8 {
        let h = || 2;
        fn h() -> u8 {
            1
        }
        h()
    }
    assert_eq!(i(), 2);
}

mod impl_in_body {
    trait T {
        fn f(&self) -> u8;
    }
    struct S;
    pub fn main() {
        assert_eq!(S.f() + S.g() + 1u8.f(), 6);
    }
    fn z() {
        if true {
            impl T for S {
                fn f(&self) -> u8 {
                    1
                }
            }
        }
        fn y() {
            impl S {
                fn g(&self) -> u8 {
                    2
                }
            }
        }
        let _ = || {
            impl T for u8 {
                fn f(&self) -> u8 {
                    3
                }
            }
        };
    }
}

fn macro_repetitions() {
    macro_rules! both {
        ($(a)? $(a b)?) => {
            1
        };
    }
    macro_rules! lists {
        ($(x),* , $(y),*) => {
            2
        };
    }
    macro_rules! ignore {
        ($l:literal) => {
            3
        };
    }
    assert_eq!([both!(a b), lists!(x, x, y), ignore!("text"suffix), ignore!(10ms)], [1, 2, 3, 3]);
    cfg_select! { any() => { const N: u8 = 1; } _ => { const N: u8 = 2; } }
    assert_eq!(N + cfg_select! { target_pointer_width = "32" => 1, _ => 0, }, 3);
    macro_rules! local {
        () => {
            4
        };
    }
    use local as renamed;
    assert_eq!(renamed!(), 4);
    let width = &3usize;
    assert_eq!(format!("{:width$}", 1), "  1");
}

fn main() {
    macro_items_order();
    glob_shadow::main();
    item_in_block_vs_generic();
    impl_in_body::main();
    macro_repetitions();
    println!("done");
}
