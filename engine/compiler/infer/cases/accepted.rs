//! Each `is::<T>(..)` holds only if inference gives the type that rustc gives.
#![no_std]

use core::cell::RefCell;
use core::convert::Infallible;
use core::ops::{Add, Deref, DerefMut, Index, IndexMut};
use core::pin::{Pin, pin};

trait Same<T> {}
impl<T> Same<T> for T {}
fn is<T>(_: impl Same<T>) {}

struct Token(u8);
fn take(_: Token) {}

mod glob {
    pub use self::nested::*;
    pub mod nested {
        pub use super::*;
        pub enum Kind { A, B(u8), C { size: usize } }
        pub const SIZE: usize = super::super::double(2) + Kind::COUNT;
        impl Kind { pub const COUNT: usize = 3; }
    }
}
use glob::{Kind::{self, *}, SIZE as LENGTH};

const fn double(mut value: usize) -> usize {
    let mut rounds = value;
    while rounds > 0 { value += 1; rounds -= 1; }
    value
}

fn constants(kind: Kind) -> u8 {
    is::<[u8; 7]>([0u8; LENGTH]);
    match kind { A | C { size: LENGTH } => 0, B(n @ ..=9) => n, B(10..) | C { .. } => 1 }
}

struct ByValue;
struct ByReference;
struct Probe;
trait Outer { fn which(self) -> ByValue where Self: Sized { ByValue } }
impl Outer for Probe {}
impl Probe { fn which(&self) -> ByReference { ByReference } }

fn method_order() {
    is::<ByValue>(Probe.which());
    is::<ByReference>((&Probe).which());
    is::<Option<u8>>([1u8].into_iter().next());
    is::<Option<&u8>>([1u8].iter().next());
    let token = &Token(0);
    is::<&Token>(token.clone());
}

#[derive(Clone, Copy)]
struct Metres(u32);
impl Add<Metres> for u32 { type Output = Metres; fn add(self, other: Metres) -> Metres { other } }

fn operators(shift: u8, by_reference: &u64) {
    is::<Metres>(1 + Metres(2));
    is::<u64>(by_reference * 2);
    is::<u16>(1u16 << shift);
    is::<u32>([1u32, 2].iter().map(|n| n + 1).sum::<u32>());
}

struct Wrapper([Token; 2]);
impl Deref for Wrapper { type Target = [Token; 2]; fn deref(&self) -> &[Token; 2] { &self.0 } }
impl DerefMut for Wrapper { fn deref_mut(&mut self) -> &mut [Token; 2] { &mut self.0 } }
struct Grid(Wrapper);
impl Index<bool> for Grid { type Output = Wrapper; fn index(&self, _: bool) -> &Wrapper { &self.0 } }
impl IndexMut<bool> for Grid { fn index_mut(&mut self, _: bool) -> &mut Wrapper { &mut self.0 } }

fn places(mut grid: Grid, cell: &RefCell<Grid>) {
    grid[true][0].0 += 1;
    cell.borrow_mut()[false].swap(0, 1);
    let _: &[Token; 2] = &grid[true];
    let (mut a, mut b) = (1, 2);
    (a, b) = (b, a);
}

trait Speak { fn speak(&self) -> u8; }
impl Speak for Token { fn speak(&self) -> u8 { self.0 } }
impl Speak for Metres { fn speak(&self) -> u8 { 0 } }
struct Holder<'a, T: ?Sized>(&'a T);
fn one(_: u8) -> u8 { 1 }
fn two(_: u8) -> u8 { 2 }

fn coercions(flag: bool, token: &Token) {
    let _: [&dyn Speak; 2] = [token, &Metres(1)];
    let _: Holder<dyn Speak> = Holder(token);
    let _: Option<&[u8]> = Some(&[1, 2]);
    is::<fn(u8) -> u8>(if flag { one } else { two });
    let _: [fn(u8) -> u8; 2] = [one, |n| n + 1];
    let _: Pin<&mut dyn Future<Output = u8>> = pin!(async { 1 });
}

fn moves(mut token: Token, pair: (Token, Token), option: Option<Token>) {
    loop {
        take(token);
        token = Token(1);
        if token.0 > 0 { break }
    }
    let first = || take(pair.0);
    let second = || take(pair.1);
    first();
    second();
    match option {
        Some(inner) if inner.0 > 1 => take(inner),
        other => drop(other),
    }
    let late;
    if token.0 > 1 { late = 1 } else { return }
    is::<u8>(late + 1u8);
}

fn unique_borrow(flag: &mut bool) {
    let mut set = || { let _seen = &flag; *flag = true };
    set();
}

struct Wide;
impl From<Token> for Wide { fn from(_: Token) -> Wide { Wide } }

fn conversions(result: Result<u8, Token>, sure: Result<u8, Infallible>) -> Result<u8, Wide> {
    let Ok(value) = sure;
    let found = 'search: {
        if let Some(sum) = value.checked_add(result?) && sum > 1 { break 'search sum }
        0
    };
    Ok(found)
}

trait Source {
    type Item<'a>: Copy where Self: 'a;
    const WIDTH: usize = 1;
    async fn next(&mut self) -> Self::Item<'_>;
    fn all(&self) -> impl Iterator<Item = u8>;
}

async fn generic<S: Source, const N: usize>(mut source: S, mut each: impl AsyncFnMut(u8) -> bool) -> [usize; N] {
    let item = source.next().await;
    let _copies = (item, item);
    for byte in source.all() {
        is::<bool>(each(byte).await);
    }
    [S::WIDTH + N; N]
}

fn adder(by: u8) -> impl Fn(u8) -> u8 + Copy {
    move |n| n.wrapping_add(by)
}

fn hygiene() {
    let x = 1u8;
    macro_rules! outer_x { () => { x } }
    let x = 2u16;
    is::<u8>(outer_x!());
    is::<u16>(x);
}

trait Fallible { type Item; type Error; }
struct Flat<I>(I);
impl<I: Fallible> Fallible for Flat<I> where I::Item: Fallible<Error = I::Error> {
    type Item = <I::Item as Fallible>::Item;
    type Error = I::Error;
}

fn bound_through_impl<I: Fallible>(item: <I::Item as Fallible>::Item, call: impl Fn(<Flat<I> as Fallible>::Item))
where
    I::Item: Fallible<Error = I::Error>,
{
    call(item)
}

fn open_cast(bytes: *const u8) -> &'static u32 {
    unsafe { &*(bytes as *const _) }
}

struct Packet { kind: u8, value: u32 }

const fn squares() -> [usize; 4] {
    let (mut table, mut index) = ([0; 4], 0);
    while index < 4 { table[index] = index * index; index += 1; }
    table
}

fn lengths() {
    is::<[u8; 16]>([0u8; 2usize.pow(4)]);
    is::<[u8; 8]>([0u8; 5usize.next_power_of_two()]);
    is::<[u8; 8]>([0u8; size_of::<Packet>()]);
    is::<[u8; 9]>([0u8; squares()[3]]);
    is::<[u8; 255]>([0u8; 200u8.saturating_add(100) as usize]);
    is::<[u8; 342]>([0u8; (24u8.leading_zeros() * 100 + 48u8.trailing_zeros() * 10 + 5u8.count_ones()) as usize]);
}
