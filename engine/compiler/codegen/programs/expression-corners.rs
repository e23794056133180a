#![allow(warnings)]

fn enum_self_disc() {
    #[derive(Clone, Copy)]
    #[repr(u8)]
    enum E {
        A = 1,
        B = Self::A as u8 + 2,
        C = E::B as u8 * 2,
    }
    assert_eq!(E::C as u8, 6);
}

fn reference_constant() {
    const S: &&str = &"a";
    assert!(matches!(&"a", S));
}

fn never_ops() {
    fn a() -> u8 {
        (return 1) as u8
    }
    fn b() -> bool {
        !(return true)
    }
    fn c() -> u8 {
        match return 1 {
            1 => 2,
            _ => 3,
        }
    }
    fn d() -> u8 {
        let &x = return 4;
        let _: u8 = x;
        0
    }
    fn e() -> u8 {
        for _ in {
            return 1;
            0..1
        } {}
        2
    }
    fn f() -> u8 {
        if (return 1) {}
        2
    }
    assert_eq!(a() + c() + d() + e() + f(), 8);
    assert!(b());
}

fn op_ref_assign() {
    let mut a = [1, 2];
    let mut i = 0;
    a[{
        i += 1;
        i
    }] += {
        i += 0;
        5
    };
    assert_eq!(a, [1, 7]);
    let mut s = vec![String::new()];
    let mut o = vec![];
    *{
        o.push(1);
        &mut s[0]
    } += {
        o.push(2);
        "a"
    };
    let mut n = 0;
    *{
        o.push(3);
        &mut n
    } += {
        o.push(4);
        1
    };
    assert_eq!(o, [1, 2, 4, 3]);
    let mut m = 1u8;
    let mut o = vec![];
    *{
        o.push(1);
        &mut m
    } += {
        o.push(2);
        &1
    };
    assert_eq!(o, [1, 2]);
}

fn casts() {
    assert_eq!(300i32 as u8 as char, ',');
    assert_eq!(true as i8, 1);
    assert_eq!(-1.5f32 as u8, 0);
    assert_eq!('a' as u8, 97);
    assert_eq!(97 as char, 'a');
    fn f() {}
    assert!(f as usize != 0);
    assert!(!(f as *const ()).is_null());
    let a = [1u8, 2];
    let p = &a as *const u8;
    assert_eq!(unsafe { *p }, 1);
    let q = &a as *const _ as *const [u8; 2] as *const [u8] as *const [i8];
    assert_eq!(unsafe { &*q }.len(), 2);
    let x: u64 = 1u8 as _;
    assert_eq!(x, 1);
    let b = Box::new(1) as Box<dyn std::fmt::Debug>;
    let _ = &*b as *const _ as *const ();
    let _ = &mut 1 as &dyn Send;
    let _ = &a as &[_];
    assert_eq!(3_000_000_000 as u32, 3000000000);
    assert_eq!(-(128 as i16) as i8, -128);
    assert_eq!({ 4_000_000_000 } as u32, 4000000000);
}

fn destructuring() {
    let (a, b, mut c);
    struct S {
        x: u8,
        y: u8,
    }
    struct T(u8, u8);
    let mut arr = [0; 2];
    (a, [b, ..], S { x: c, .. }) = (1, [2, 3], S { x: 4, y: 5 });
    T(arr[0], _) = T(7, 8);
    _ = 1;
    (c, ..) = (c + 1, 2, 3);
    [arr[1], _] = [a + b, 0];
    assert_eq!((c, arr), (5, [7, 3]));
    struct U;
    U = U;
    () = ();
}

fn static_promotion() {
    let a: &'static Option<String> = &None;
    let b: &'static [u8] = &[1 + 2, u8::MAX];
    let c: &'static mut [u8] = &mut [];
    const fn f() -> u8 {
        1
    }
    const X: &u8 = &f();
    let d: &'static usize = &size_of::<u8>();
    struct S;
    let e: &'static S = &S;
    const C: Option<std::cell::Cell<u8>> = None;
    let g: &'static _ = &C;
    const V: Vec<u8> = Vec::new();
    fn h() -> &'static (u8, &'static str) {
        &(1, "a")
    }
    assert_eq!(h().0, 1);
    fn i<T: Tr>() -> &'static u8 {
        &T::N
    }
    trait Tr {
        const N: u8;
    }
    fn k() -> &'static u8 {
        &[1, 2][1]
    }
    fn l() -> &'static fn() -> u8 {
        &(f as fn() -> u8)
    }
    assert_eq!(*k() + l()(), 3);
    fn m() -> &'static std::ops::Range<u8> {
        &(1..2)
    }
    fn n() -> &'static std::ops::RangeInclusive<u8> {
        &(1..=2)
    }
    assert_eq!(m().end + n().end(), 4);
}

fn jump_in_condition() {
    fn returns() {
        if return { print!("returns ") } {}
    }
    returns();
    loop {
        if break {
            print!("never")
        }
        {}
    }
}

fn packed_tail() {
    #[repr(C, packed(2))]
    struct Packed<T: ?Sized>(u8, core::mem::ManuallyDrop<T>);
    let sized = Packed(0, core::mem::ManuallyDrop::new(1u32));
    let erased: &Packed<dyn Send> = &sized;
    println!(
        "{} {} {}",
        size_of_val(erased),
        core::mem::align_of_val(erased),
        (&raw const erased.1).cast::<u8>() as usize - &raw const erased.0 as usize
    );
}

fn main() {
    enum_self_disc();
    reference_constant();
    never_ops();
    op_ref_assign();
    casts();
    destructuring();
    static_promotion();
    jump_in_condition();
    packed_tail();
    println!("done");
}
