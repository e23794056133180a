// How long a loan lasts: through the types that carry it, to their last use or their drop.
use std::cell::RefCell;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::rc::Rc;

struct Guard<'a>(&'a u8);
impl Drop for Guard<'_> { fn drop(&mut self) {} }
struct Owner<T>(u8, Box<u8>, PhantomData<T>);
fn owner<T>(_: T) -> Owner<T> { Owner(0, Box::new(0), PhantomData) }

fn dropped_later() { let mut n = 0; let guard = Guard(&n); n = 1; } //~ E0506
fn dropped_before() { let mut n = 0; let guard = Guard(&n); drop(guard); n = 1; }
fn maybe_dropped(now: bool) { let mut n = 0; let guard = Guard(&n); if now { drop(guard) } n = 1; } //~ E0506
fn dropped_on_this_path(now: bool) { let mut n = 0; let guard = Guard(&n); if now { drop(guard); n = 1; } }
fn never_dropped() { let mut n = 0; let guard = ManuallyDrop::new(Guard(&n)); n = 1; }
fn may_dangle() { let mut n = 0; let all = (vec![&n], Box::new(&n), Rc::new(&n)); n = 1; }
fn owns_guards() { let mut n = 0; let all = vec![Guard(&n)]; n = 1; } //~ E0506
fn phantom_guard() { let mut n = 0; let all = owner(Guard(&n)); n = 1; } //~ E0506
fn phantom_reference() { let mut n = 0; let all = owner(&n); n = 1; }
fn cell_guard() { let cell = RefCell::new(0); let guard = cell.borrow(); drop(cell); } //~ E0505
fn object() { let mut n = 0; let f: Box<dyn Fn() -> u8> = Box::new(|| n); n = 1; } //~ E0506
fn closure() { let mut n = 0; let name = String::new(); let f = || { drop(name); n }; n = 1; }
fn adapter() { let mut all = vec![1]; let mut names = all.iter().map(|n| n.to_string()).peekable(); names.peek(); all.push(2); }

async fn reads(n: &u8) {}
fn counts(n: &u8) -> impl Sized {}
fn counts_alone(n: &u8) -> impl Sized + use<> {}
fn counts_forever(n: &u8) -> impl Sized + 'static {}
fn future() { let mut n = 0; let future = reads(&n); n = 1; } //~ E0506
fn block() { let mut n = 0; let future = async { n }; n = 1; }
fn block_that_waits() { let mut n = 0; let future = async { reads(&n).await }; n = 1; } //~ E0506
fn opaque() { let mut n = 0; let kept = counts(&n); n = 1; } //~ E0506
fn opaque_alone() { let mut n = 0; let kept = (counts_alone(&n), counts_forever(&n)); n = 1; drop(kept) }

fn through_iterator() { let mut all = vec![1]; let first = all.iter().rev().enumerate().next(); all.push(2); drop(first) } //~ E0502
fn copied_out() { let mut all = vec![1]; let first = all.iter().copied().next(); all.push(2); drop(first) }
fn through_closure() { let mut n = 0; let mut kept = None; let r = &n; (|| kept = Some(r))(); n = 1; drop(kept) } //~ E0506
fn through_pointer(f: fn(&u8) -> &u8) { let mut n = 0; let r = f(&n); n = 1; drop(r) } //~ E0506
async fn through_await() { async fn same(n: &u8) -> &u8 { n } let mut n = 0; let r = same(&n).await; n = 1; drop(r) } //~ E0506
async fn through_async_closure() { let mut n = 0; let mut f = async || n += 1; let (a, b) = (f(), f()); a.await } //~ E0499
fn replaced() { let (mut a, b) = (0, 0); let mut r = &a; drop(r); r = &b; a = 1; drop(r) }
fn next_round() { let mut n = 0; let mut r = &0; loop { n += 1; drop(r); r = &n; } } //~ E0506

trait Lends { type Item<'a> where Self: 'a; fn next(&mut self) -> Self::Item<'_>; }
fn lent_twice(mut items: impl Lends) { let a = items.next(); let b = items.next(); } //~ E0499
fn lent_in_turn(mut items: impl Lends) { items.next(); items.next(); }

// A constant that is borrowed lives for good, and so do its parts.
const TABLE: [(u8, u8); 2] = [(1, 2), (3, 4)];
fn in_table(index: usize) -> &'static u8 { &TABLE[index].1 }
fn in_literal(index: usize) -> &'static u8 { &[1, 2][index] }
fn by_pattern() -> &'static u8 { let [_, ref second] = [1, 2]; second }
fn in_computed(index: usize) -> &'static usize { &[index, 2][index] } //~ E0515
