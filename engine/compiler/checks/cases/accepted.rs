// Each of these comes close to breaking a rule, and does not.
#![allow(warnings)]
use core::cell::Cell;
use core::fmt::Debug;
use core::marker::PhantomData;
use core::ops::{Add, Deref};
use core::pin::Pin;
use core::sync::atomic::AtomicU8;

mod coherence {
    use super::*;
    trait Name {}
    impl<T: Copy> Name for T {}
    struct Owned;
    impl Name for Owned {}
    impl Name for str {}
    impl<T> Name for [T] {}
    trait Wrap {}
    impl<T: Marker> Wrap for T {}
    impl Wrap for u8 {}
    impl Wrap for Option<u8> {}
    impl<T> Wrap for Vec<T> {}
    trait Marker {}
    impl Marker for Owned {}
    struct Pair<A, B>(A, B);
    impl<T> Marker for Pair<T, T> {}
    impl Marker for Pair<u8, u16> {}
    impl Pair<u8, u8> { fn get() {} }
    impl Pair<u16, u8> { fn get() {} }
    impl<T: Marker> Pair<T, ()> { fn only() {} }
    impl Pair<u8, ()> { fn only() {} }
    struct Sized2<const N: usize>;
    impl Marker for Sized2<1> {}
    impl Marker for Sized2<2> {}
    impl<T> From<Pair<T, T>> for Vec<T> { fn from(pair: Pair<T, T>) -> Self { vec![pair.0, pair.1] } }
    impl<T> From<T> for Pair<T, Owned> { fn from(value: T) -> Self { Pair(value, Owned) } }
    impl<T> Add<T> for &Owned { type Output = (); fn add(self, _: T) {} }
    impl<const N: usize> PartialEq<Owned> for [u8; N] { fn eq(&self, _: &Owned) -> bool { true } }
    impl Iterator for Box<Owned> { type Item = u8; fn next(&mut self) -> Option<u8> { None } }
    impl dyn Marker { fn inherent(&self) {} }
    impl Debug for dyn Marker { fn fmt(&self, _: &mut core::fmt::Formatter) -> core::fmt::Result { Ok(()) } }
    struct Pointer(*mut u8);
    unsafe impl Send for Pointer {}
    impl Unpin for Pointer {}
    trait Project { type To; }
    impl Project for u8 { type To = Owned; }
    impl Clone for <u8 as Project>::To { fn clone(&self) -> Self { Owned } }
}

mod impls {
    use super::*;
    struct Guard<A: Clone, B: ?Sized, const N: usize>(A, Box<B>) where A: Debug;
    impl<Y: ?Sized, X: Debug + Clone, const M: usize> Drop for Guard<X, Y, M> { fn drop(&mut self) {} }
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    struct Plain<'a, T: Iterator>(&'a T, [u8; 2]);
    #[derive(Clone, Copy)]
    struct Item<T: Iterator>(T::Item);
    trait Takes<T> {
        type Out: Debug + Clone;
        type Loose: ?Sized;
        fn weaker<U: Copy + Into<T>>(_: U);
        fn through<I: Iterator<Item = T>>(_: I, _: impl Fn(&T) -> Self::Out);
        unsafe fn risky();
    }
    impl<T: Debug + Clone> Takes<T> for Vec<T> {
        type Out = Option<T>;
        type Loose = str;
        fn weaker<V: Clone>(_: V) where V: Into<T> {}
        fn through<I: IntoIterator<Item = T>>(_: I, _: impl FnMut(&T) -> Option<T>) {}
        unsafe fn risky() {}
    }
    struct Receiver;
    type Alias = Receiver;
    impl Receiver {
        fn a(self: Box<Self>) {}
        fn b(self: Pin<&mut Receiver>) {}
        fn c(self: &std::rc::Rc<Alias>) {}
        fn d(self: Pin<Box<Self>>) {}
    }
    trait Bounded<T: Copy>: Debug where Self: Sized {}
    impl<T: Copy + Debug> Bounded<T> for Option<T> {}
}

mod types {
    use super::*;
    struct Settled<I: Iterator<Item = T>, T>(I);
    struct Called<F: Fn() -> R, R>(F);
    struct Constant<const N: usize>;
    struct Tail<T: ?Sized>(u8, T);
    struct Needs<T: Copy>(T);
    type Unchecked<T> = Needs<T>;
    struct Defaults<A, B = Option<A>, const N: usize = 2>(A, B);
    fn meets<T: Copy>(_: Needs<T>, _: Needs<(T, &T)>, _: &Tail<[T]>) {}
    fn through<I: Iterator>(_: Needs<I::Item>) where I::Item: Copy {}
    fn by_supertrait<T: ?Sized + Clone>(value: T) -> T { value }
    fn relaxed<T: ?Sized + Debug>(value: &T) { relaxed::<T>(value); relaxed("text"); let _borrow = value; }
    fn never_true() where for<'a> String: Copy {}
    trait Declared { fn by_value(self); fn make() -> Self; fn other(_: [u8]); }
    trait Object {
        type Item;
        fn get(&self) -> Self::Item;
        fn consume(self);
        fn new() -> Self where Self: Sized;
        fn generic<T>(&self, _: T) where Self: Clone {}
        fn opaque(&self) -> impl Debug where Self: Sized {}
        fn boxed(self: Box<Self>) {}
    }
    fn objects(_: &dyn Object<Item = u8>, _: &dyn PartialEq<u8>, _: &dyn Iterator<Item = u8>, _: &dyn Deref<Target = u8>) {}
    trait Sub: Object<Item = u8> + PartialEq<u8> {}
    fn sub(_: &dyn Sub) {}
    trait Left { type Same; }
    trait Right: Left {}
    fn one_way<T: Left + Right>(_: T::Same) {}
    #[repr(transparent)]
    struct Transparent<T>(T, PhantomData<T>, (), [u8; 0]);
    #[repr(C, u8)]
    enum Tagged { A(u8) = 3, B }
    #[repr(C, align(8))]
    #[repr(align(16))]
    struct Aligned(u8);
    #[repr(packed, C)]
    #[repr(packed(1))]
    struct Packed([Aligned; 1]);
}

mod privacy {
    struct Hidden;
    trait Inner { type Of; }
    impl Inner for u8 { type Of = Hidden; }
    impl Iterator for Hidden { type Item = Hidden; fn next(&mut self) -> Option<Hidden> { None } }
    pub mod deep {
        pub(in crate::privacy) fn near() {}
        pub(in super::super) fn far() {}
        pub(crate) struct Wide;
        fn both() {}
        pub mod both {}
        pub use self::both as either;
    }
    pub(crate) use deep::Wide;
    use deep::near;
    mod one { pub fn same() {} pub fn twice() {} fn private() {} }
    mod two { pub use super::one::same; pub fn twice() {} pub fn private() {} }
    use {one::*, two::*};
    fn globs() { same(); private(); near(); }
}

mod constants {
    use super::*;
    struct Loud;
    impl Drop for Loud { fn drop(&mut self) {} }
    static COUNT: AtomicU8 = AtomicU8::new(0);
    static OF_STATIC: &AtomicU8 = &COUNT;
    const NONE: &Option<Cell<u8>> = &None;
    const KEPT: &Loud = &Loud;
    const MOVED: (Loud, u8) = { let loud = Loud; (loud, 1) };
    const EMPTY: u8 = { let _none: Option<Loud> = None; 1 };
    const LOCAL: u8 = { let mut n = 1; let r = &mut n; *r += 1; n };
    const INDEXED: u8 = { let mut i = 0; let mut sum = 0; while i < 2 { sum += [1, 2][i]; i += 1; } sum };
    const TEXT: usize = match "a".as_bytes() { [b'a'] => 1, _ => 0 };
    static mut BUFFER: &mut [u8] = &mut [0; 4];
    const fn pass<T>(value: T) -> T { value }
    const fn copied<T: Copy>(value: T) -> (T, T) { let again = value; (again, value) }
    const fn forget<T>(value: T) { core::mem::forget(value) }
    const fn checked(n: u8) -> u8 { assert!(n > 1, "small"); if n > 9 { panic!("large") } n }
    #[derive(PartialEq)]
    struct Derived(u8);
    const PATTERN: Option<Derived> = Some(Derived(1));
    fn matches(value: Option<Derived>) { if let PATTERN = value {} }
}

mod lints {
    static mut N: u8 = 0;
    static mut ALL: [u8; 2] = [0; 2];
    fn without_references() { unsafe { N += 1; let _ = &raw mut N; let _ = N == 1; ALL[0] = N.wrapping_add(1); let _ = &ALL[0]; } }
    #[allow(static_mut_refs)]
    fn allowed() { unsafe { let _ = &mut N; } }
    macro_rules! big { () => { 300u8 }; }
    fn wraps() {
        #[allow(overflowing_literals)]
        let _ = big!();
    }
    const OFF: bool = false;
    fn never_reached() {
        if false { let _ = 255u8 + 1; }
        if OFF { let _ = 1 / 0; }
        let zero = 0;
        if zero != 0 { let _ = 1 / zero; }
        let mut index = 5;
        index -= 5;
        [1][index];
        return;
        [1][1];
    }
    async fn not_looked_at() { let _ = 255u8 + 1; }
    fn patterns(pair: &(u8, u8), list: &[&u8]) {
        let &(ref a, mut b) = pair;
        for &&item in list {}
        let without_references = 1;
    }
    macro_rules! follows { ($($e:expr),* ; $t:ty = $p:pat => $($s:stmt);* $(;)?) => {}; ($t:ty $b:block) => {}; }
}
