/** `D` prints when it is made and dropped, and `show` sums up any value. `say` is left to each family. */
export const PRELUDE = `extern crate alloc;
use alloc::boxed::Box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use core::task::{Context, Poll, Waker};
static STATE: AtomicU32 = AtomicU32::new(0);
fn below(limit: usize) -> usize {
    STATE.store(STATE.load(Relaxed).wrapping_mul(1664525).wrapping_add(1013904223), Relaxed);
    (STATE.load(Relaxed) >> 20) as usize % limit
}
fn coin() -> bool { below(2) == 0 }
#[derive(PartialEq, PartialOrd)]
struct D(u32);
fn d(n: u32) -> D { say("new", n); D(n) }
impl Drop for D { fn drop(&mut self) { say("drop", self.0) } }
impl Clone for D { fn clone(&self) -> D { d(self.0 ^ 1024) } }
impl core::ops::Add for D { type Output = D; fn add(self, other: D) -> D { d(self.0 ^ other.0 ^ 2048) } }
impl core::ops::BitXorAssign for D { fn bitxor_assign(&mut self, other: D) { self.0 ^= other.0 ^ 4096 } }
struct Guard<T>(T, D);
impl<T> core::ops::Deref for Guard<T> { type Target = T; fn deref(&self) -> &T { &self.0 } }
impl<T> core::ops::DerefMut for Guard<T> { fn deref_mut(&mut self) -> &mut T { &mut self.0 } }
#[derive(Clone, Copy)]
struct Pair<A, B>(A, B);
#[derive(Clone, Copy)]
enum Choice<A, B> { Left(A), Neither, Both(A, B) }
trait Show { fn show(&self) -> u32; }
fn mix<T: Show + ?Sized>(sum: u32, value: &T) -> u32 { sum.wrapping_mul(31) ^ value.show() }
fn see<T: Show + ?Sized>(label: u32, value: &T) { say("at", label); say("is", value.show()) }
macro_rules! show {
    ($([$($generics:tt)*] $type:ty, $value:pat => $sum:expr;)*) => {
        $(impl<$($generics)*> Show for $type { fn show(&self) -> u32 { let $value = self; $sum } })*
    };
}
show! {
    [] u8, n => *n as u32; [] i8, n => *n as u32; [] u16, n => *n as u32; [] i16, n => *n as u32; [] u32, n => *n;
    [] i32, n => *n as u32; [] u64, n => mix(*n as u32, &((*n >> 32) as u32)); [] i64, n => (*n as u64).show();
    [] u128, n => mix((*n as u64).show(), &((*n >> 64) as u64)); [] bool, n => *n as u32; [] char, n => *n as u32;
    [] f32, n => n.to_bits(); [] f64, n => n.to_bits().show(); [] (), _ => 7; [] str, text => text.len() as u32;
    [] D, d => d.0;
    [T: Show + ?Sized] &T, r => T::show(r); [T: Show + ?Sized] &mut T, r => T::show(r); [T: Show + ?Sized] Box<T>, r => T::show(r);
    [T: Show] [T], all => { let mut sum = 1; for each in all { sum = mix(sum, each) } sum };
    [T: Show, const N: usize] [T; N], all => <[T]>::show(all);
    [A: Show] (A,), (a,) => mix(2, a); [A: Show, B: Show] (A, B), (a, b) => mix(a.show(), b);
    [A: Show, B: Show, C: Show] (A, B, C), (a, b, c) => mix(mix(a.show(), b), c);
    [A: Show, B: Show] Pair<A, B>, Pair(a, b) => mix(a.show(), b);
    [A: Show] Option<A>, it => match it { None => 0, Some(a) => mix(1, a) };
    [A: Show, B: Show] Result<A, B>, it => match it { Ok(a) => mix(1, a), Err(b) => mix(2, b) };
    [A: Show, B: Show] Choice<A, B>, it => match it { Choice::Left(a) => mix(1, a), Choice::Neither => 0, Choice::Both(a, b) => mix(a.show(), b) };
}
trait Make: Show + 'static { fn make(n: u32) -> Self; }
impl Make for D { fn make(n: u32) -> D { d(n) } }
impl Make for u8 { fn make(n: u32) -> u8 { n as u8 } }
impl Make for () { fn make(_: u32) {} }
impl<A: Make, B: Make> Make for (A, Option<B>) { fn make(n: u32) -> Self { (A::make(n), coin().then(|| B::make(n + 512))) } }
fn id<T>(value: T) -> T { value }
fn none<T>() -> [T; 0] { [] }
fn first<A, B>(a: A, _: B) -> A { a }
fn either<T>(a: T, b: T) -> T { if coin() { a } else { b } }
fn once(f: impl FnOnce()) { f() }
fn twice(f: &mut dyn FnMut()) { f(); f() }
struct Pause(bool);
impl Future for Pause {
    type Output = ();
    fn poll(mut self: core::pin::Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if core::mem::replace(&mut self.0, true) { Poll::Ready(()) } else { Poll::Pending }
    }
}
fn pause() -> Pause { Pause(false) }
async fn later<T>(value: T) -> T { pause().await; value }
struct Impatient<F>(F, u32);
impl<F: Future> Future for Impatient<F> {
    type Output = ();
    fn poll(self: core::pin::Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let Impatient(future, polls) = unsafe { self.get_unchecked_mut() };
        *polls -= 1;
        let is_ready = unsafe { core::pin::Pin::new_unchecked(future) }.poll(cx).is_ready();
        if is_ready || *polls == 0 { Poll::Ready(()) } else { Poll::Pending }
    }
}
fn drive<F: Future<Output: Show>>(future: F, polls: u32) {
    let mut future = core::pin::pin!(future);
    for _ in 0..polls {
        if let Poll::Ready(value) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) { return see(0, &value) }
        say("pending", 0)
    }
}`;
