#![allow(warnings)]

fn sized_coherence() {
    trait T {
        fn f(&self) -> u8;
    }
    impl<X> T for X {
        fn f(&self) -> u8 {
            1
        }
    }
    struct D([u8]);
    impl T for D {
        fn f(&self) -> u8 {
            2
        }
    }
    impl T for str {
        fn f(&self) -> u8 {
            3
        }
    }
    let d: &D = unsafe { std::mem::transmute(&[1u8][..]) };
    assert_eq!(d.f(), 2);
    assert_eq!("a".f(), 3);
}

fn gat() {
    trait L {
        type I<'a>
        where
            Self: 'a;
        fn n<'a>(&'a mut self) -> Option<Self::I<'a>>;
    }
    struct W(Vec<u8>, usize);
    impl L for W {
        type I<'a> = &'a mut [u8];
        fn n<'a>(&'a mut self) -> Option<&'a mut [u8]> {
            self.1 += 1;
            self.0.get_mut(self.1 - 1..self.1 + 1)
        }
    }
    fn c<T: L>(mut t: T) -> usize
    where
        for<'a> T::I<'a>: std::fmt::Debug,
    {
        let mut n = 0;
        while let Some(x) = t.n() {
            let _ = format!("{x:?}");
            n += 1
        }
        n
    }
    let mut w = W(vec![1, 2, 3], 0);
    assert_eq!(w.n().unwrap().len(), 2);
}

fn gat_type() {
    trait F {
        type M<T>: std::ops::Deref<Target = T>;
        fn n<T>(t: T) -> Self::M<T>;
    }
    struct B;
    impl F for B {
        type M<T> = Box<T>;
        fn n<T>(t: T) -> Box<T> {
            Box::new(t)
        }
    }
    fn g<P: F>() -> u8 {
        *P::n(3u8)
    }
    fn h<P: F<M<u8> = Box<u8>>>() -> Box<u8> {
        P::n(4u8)
    }
    assert_eq!(g::<B>() + *h::<B>(), 7);
    enum L<P: F> {
        N,
        C(u8, P::M<L<P>>),
    }
    let l: L<B> = L::C(1, B::n(L::N));
    assert!(matches!(l, L::C(..)));
}

fn dyn_inherent() {
    trait T {
        fn f(&self) -> u8 {
            1
        }
        type A
        where
            Self: Sized;
    }
    impl T for u8 {
        type A = ();
    }
    impl dyn T {
        fn g(&self) -> u8 {
            self.f() + 1
        }
    }
    impl<'a> std::fmt::Debug for dyn T + 'a {
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("T")
        }
    }
    let d: &dyn T = &1u8;
    assert_eq!(d.g() + <dyn T>::g(d) + <dyn T as T>::f(d), 5);
    assert_eq!(format!("{d:?}"), "T");
}

fn assoc_bounds() {
    fn f<I: Iterator<Item: Into<u32> + Copy>>(i: I) -> u32 {
        i.map(Into::into).sum()
    }
    assert_eq!(f([1u8, 2].into_iter()), 3);
    fn g<T>(t: T) -> u32
    where
        T: IntoIterator,
        T::Item: IntoIterator,
        <T::Item as IntoIterator>::Item: Into<u32>,
    {
        t.into_iter().flatten().map(|x| x.into()).sum()
    }
    assert_eq!(g([[1u8]]), 1);
    fn h(i: impl Iterator<Item: Into<impl std::fmt::Debug>>) {}
    fn k() -> impl Iterator<Item: std::fmt::Debug> {
        0..1
    }
    println!("{:?}", k().next());
}

fn trait_where_assoc() {
    trait A where
        Self::X: Copy,
        Self: Sized,
    {
        type X;
        fn x(&self) -> Self::X;
    }
    impl A for u8 {
        type X = u8;
        fn x(&self) -> u8 {
            1
        }
    }
    fn f<T: A>(t: T) -> (T::X, T::X) {
        let x = t.x();
        (x, x)
    }
    assert_eq!(f(1u8), (1, 1));
}

fn rpit_recursive() {
    fn f(n: u8) -> impl std::fmt::Debug + Copy {
        if n > 0 {
            let x = f(n - 1);
            return x;
        }
        5u8
    }
    println!("{:?}", f(2));
    fn g(n: u8) -> impl Fn() -> u8 {
        move || if n == 0 { 0 } else { g(n - 1)() + 1 }
    }
    assert_eq!(g(3)(), 3);
}

fn big_tuple() {
    let t = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, String::new(), 14);
    let u = t.clone();
    assert_eq!(u.13, 14);
}

fn never_fallback() {
    trait Name {
        const NAME: &str;
    }
    impl Name for () {
        const NAME: &str = "unit";
    }
    fn shown() -> impl std::fmt::Display {
        todo!()
    }
    fn size<T>(_: impl Fn() -> T) -> usize {
        size_of::<Option<T>>()
    }
    println!("{}", size(|| panic!()));
}

fn main() {
    sized_coherence();
    gat();
    gat_type();
    dyn_inherent();
    assoc_bounds();
    trait_where_assoc();
    rpit_recursive();
    big_tuple();
    never_fallback();
    println!("done");
}
