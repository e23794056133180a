// A body must get by with what its signature says.
use std::cell::Cell;
use std::fmt::Debug;

trait Any: 'static {}
impl<T: 'static> Any for T {}
fn needs_static<T: 'static>(value: T) {}
fn takes_static(value: &'static u8) {}

fn other<'a, 'b>(a: &'a u8, b: &'b u8) -> &'a u8 { b } //~ lifetimeTooShort
fn other_bounded<'a, 'b: 'a>(a: &'a u8, b: &'b u8) -> &'a u8 { b }
fn implied<'a, 'b>(a: &'a &'b u8) -> &'a u8 { *a }
fn through_shared<'a, 'b>(a: &'a &'b u8) -> &'b u8 { &**a }
fn through_unique<'a, 'b>(a: &'a &'b mut u8) -> &'b u8 { &**a } //~ lifetimeTooShort
fn unnamed<'a>(a: &'a u8, b: &u8) -> &'a u8 { b } //~ E0621
fn pushes(list: &mut Vec<&u8>, item: &u8) { list.push(item) } //~ lifetimeTooShort
fn pushes_named<'a>(list: &mut Vec<&'a u8>, item: &'a u8) { list.push(item) }
fn escapes(a: &u8) { takes_static(a) } //~ E0521
fn escapes_by_bound(a: &u8) { needs_static(a) } //~ E0521
fn escapes_by_supertrait(a: &u8) { fn any(value: impl Any) {} any(a) } //~ E0521
fn annotated(a: &u8) { let b: &'static u8 = a; } //~ lifetimeTooShort
fn destructured(a: &u8) { let (b, _): (&'static u8, u8) = (a, 0); } //~ lifetimeTooShort
fn turbofish(a: &u8) { Some::<&'static u8>(a); } //~ lifetimeTooShort
fn cast(a: &u8) { a as &'static u8; } //~ lifetimeTooShort
fn unbound(a: Cell<&u8>) { let _: Cell<&'static u8> = a; } //~ lifetimeTooShort
fn assigned_later(a: &u8) { let (b, _): (&'static u8, u8); b = a; } //~ lifetimeTooShort
fn matched<'a, 'b>(a: Option<&'a u8>, b: &'b u8) -> &'a u8 {
    match a { //~ lifetimeTooShort
        Some(a) => a,
        None => b,
    }
}
fn undeclared_inside() { let a: &'x u8; } //~ E0261

// Variance.
fn covariant<'a>(a: Vec<Box<&'static u8>>) -> Vec<Box<&'a u8>> { a }
fn in_cell<'a>(a: Cell<&'static u8>) -> Cell<&'a u8> { a } //~ lifetimeTooShort
fn behind_unique<'a, 'r>(a: &'r mut &'static u8) -> &'r mut &'a u8 { a } //~ lifetimeTooShort
fn behind_pointer<'a>(a: *mut &'static u8) -> *mut &'a u8 { a } //~ lifetimeTooShort
fn contravariant<'a>(f: fn(&'a u8)) -> fn(&'static u8) { f }
fn not_covariant<'a>(f: fn(&'static u8)) -> fn(&'a u8) { f } //~ lifetimeTooShort
struct Ping<'a>(Option<Box<Pong<'a>>>);
struct Pong<'a>(Option<Box<Ping<'a>>>, Cell<&'a u8>);
fn recursive<'a>(a: Ping<'static>) -> Ping<'a> { a } //~ lifetimeTooShort

// Type parameters.
fn generic<T>(value: T) { needs_static(value) } //~ E0310
fn generic_any<T: Any>(value: T) { needs_static(value) }
fn boxed<T: Debug>(value: T) -> Box<dyn Debug> { Box::new(value) } //~ E0310
fn boxed_named<'a, T: Debug>(value: T) -> Box<dyn Debug + 'a> { Box::new(value) } //~ E0309
fn boxed_elided<T: Debug>(a: &u8, value: T) -> Box<dyn Debug + '_> { Box::new(value) } //~ E0311
fn boxed_implied<'a, T: Debug>(a: &'a T, value: T) -> Box<dyn Debug + 'a> { Box::new(value) }
fn item<I: Iterator>(mut items: I) { needs_static(items.next()) } //~ E0310
fn item_bounded<I: Iterator<Item: 'static>>(mut items: I) { needs_static(items.next()) }
fn item_of_static<I: Iterator + 'static>(mut items: I) { needs_static(items.next()) }

// Trait objects.
fn object(a: &u8) -> Box<dyn Debug> { Box::new(a) } //~ lifetimeTooShort
fn object_elided(a: &u8) -> Box<dyn Debug + '_> { Box::new(a) }
fn object_borrowed<'a>(a: &'a &u8) -> &'a dyn Debug { a }
fn writes(out: &mut dyn std::fmt::Write) { writes(out); writes(out) }
fn unboxed(a: &mut Box<dyn Debug>) -> &mut dyn Debug { a.as_mut() }

// Impls and associated types.
struct Words<'a>(&'a str);
impl<'a> Iterator for Words<'a> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> { Some(self.0) }
}
impl<'a> Words<'a> {
    fn rebuilt<'b>(text: &'b str) -> Words<'b> { Self(text) } //~ lifetimeTooShort
    fn own(&self, other: &str) -> &str { other } //~ lifetimeTooShort
}
fn outlives_iterator(text: &str) -> Option<&str> { Words(text).filter(|word| word.len() > 1).map(|word| word.trim()).next() }
fn not_forever(text: &str) -> Option<&'static str> { Words(text).skip(1).next() } //~ lifetimeTooShort
trait OnlyStatic { fn only(self); }
impl OnlyStatic for &'static str { fn only(self) {} }
fn by_impl(text: &str) { text.only() } //~ E0521

// `impl Trait` and `async`.
fn captures_all(items: &[u8]) -> impl Iterator<Item = u8> { items.iter().copied() }
fn captures_none(items: &[u8]) -> impl Iterator<Item = u8> + use<> { items.iter().copied() } //~ E0700
fn hides_inner<'a, 'b>(a: &'a mut &'b u8) -> impl Sized + use<'a> { a } //~ E0700
fn claims_static(a: &u8) -> impl Debug + 'static { a } //~ lifetimeTooShort
fn hides<T: Debug>(value: T) -> impl Debug + 'static { value } //~ E0310
fn is_captured(items: &[u8]) { needs_static(captures_all(items)) } //~ E0521
async fn waits(a: &u8) -> &u8 { a }
async fn waits_other<'a, 'b>(a: &'a u8, b: &'b u8) -> &'a u8 {
    waits(b).await //~ lifetimeTooShort
}
async fn waits_escapes(a: &u8) {
    needs_static(waits(a)); //~ E0521
}
