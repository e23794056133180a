// Declarations whose lifetimes have the right names, but do not fit.
use std::marker::PhantomData;

struct Unused<'a>(u8); //~ E0392
struct Settled<'a, I: Iterator<Item = &'a u8>>(I);
struct Marked<'a>(PhantomData<&'a ()>);

struct Forever<T>(&'static T); //~ E0310
struct ForeverBounded<T: 'static>(&'static T);
struct Inferred<'a, 'b, T>(&'a Pair<'b, T>);
struct Pair<'a, T>(&'a T, Option<Box<Inferred<'a, 'a, T>>>);

trait Within<'t>: 't {}
struct Object<'a, 'b>(Box<dyn Within<'a> + 'b>); //~ E0478
struct ObjectBounded<'a, 'b: 'a>(Box<dyn Within<'a> + 'b>);

trait Gives<'a> { type Out; }
impl<'a, T> Gives<'a> for Vec<T> { type Out = &'a T; } //~ E0309
impl<'a, T: 'a> Gives<'a> for Option<T> { type Out = &'a T; }
impl<'a, 'b> Gives<'a> for &'b u8 { type Out = &'a &'b u8; } //~ E0491
impl<'a, T> Gives<'a> for &'a [T] { type Out = &'a T; }

trait Keeps { type Kept: 'static; }
impl<'a> Keeps for &'a u8 { type Kept = &'a u8; } //~ E0477
impl<'a> Keeps for &'a u16 { type Kept = u16; }
impl<'a> Gives<'static> for u8 { type Out = &'a u8; } //~ E0207

trait Lasting: 'static {}
impl<T> Lasting for Vec<T> {} //~ E0310
impl<T: 'static> Lasting for Option<T> {}

impl Drop for Marked<'static> { fn drop(&mut self) {} } //~ E0366
struct Two<'a, 'b>(&'a u8, &'b u8);
impl<'a, 'b: 'a> Drop for Two<'a, 'b> { fn drop(&mut self) {} } //~ E0367
impl<T> Drop for Pair<'_, T> { fn drop(&mut self) {} }

trait Picks {
    fn bounded<'a, 'b: 'a>(a: &'a u8, b: &'b u8);
    fn first<'a>(a: &'a u8, b: &u8) -> &'a u8;
    fn any(a: &u8);
    fn typed<T>(value: T);
}
impl Picks for u8 {
    fn bounded<'a, 'b>(a: &'a u8, b: &'b u8) {} //~ E0195
    fn first<'a>(a: &u8, b: &'a u8) -> &'a u8 { b } //~ signatureLifetimes
    fn any(a: &'static u8) {} //~ E0308
    fn typed<T: 'static>(value: T) {} //~ E0276
}
impl Picks for u16 {
    fn bounded<'x, 'y: 'x>(a: &'x u8, b: &'y u8) {}
    fn first(a: &u8, b: &u8) -> &'static u8 { &0 }
    fn any<'a>(a: &'a u8) {}
    fn typed<T>(value: T) {}
}

trait Lends {
    type Item<'a>; //~ missingRequiredBound
    fn next<'a>(&'a mut self) -> Option<Self::Item<'a>>;
}
trait LendsBounded {
    type Item<'a> where Self: 'a;
    fn next(&mut self) -> Option<Self::Item<'_>>;
}
impl<T> LendsBounded for Option<T> {
    type Item<'a> = &'a mut T where T: 'a;
    fn next(&mut self) -> Option<&mut T> { self.as_mut() }
}
trait Refers { type To<'a>; }
impl<T> Refers for Vec<T> { type To<'a> = &'a T; } //~ E0309
fn in_bound<'a, T, U: From<&'a T>>() {} //~ E0309
fn in_bound_implied<'a, T, U: From<&'a T>>(value: &'a T) {}
impl<T> LendsBounded for Vec<T> {
    type Item<'a> = &'a mut T where T: 'a;
    fn next(&mut self) -> Option<&mut T> { self.last_mut() }
}

struct ThroughImpl<'a, T>(<Option<T> as Gives<'a>>::Out); //~ E0309
struct ThroughImplBounded<'a, T: 'a>(<Option<T> as Gives<'a>>::Out);
