// Lifetimes that are undeclared, declared twice, or left out where nothing says what they are.
use std::fmt::Debug;

struct Wrap<'a>(&'a u8);
trait Lend<'a> {}

struct Field { text: &str } //~ E0106
struct Hidden { wrap: Wrap } //~ E0106
enum Variant { Text(&'_ str) } //~ E0106
type Alias = &str; //~ E0106
fn from_nothing() -> &u8 { loop {} } //~ E0106
fn from_two(a: &u8, b: &u8) -> &u8 { loop {} } //~ E0106
fn from_one_twice<'a>(a: &'a u8, b: &'a u8) -> &u8 { loop {} } //~ E0106
fn from_nested(a: &Wrap) -> &u8 { loop {} } //~ E0106
fn from_pointer(f: fn(&u8)) -> &u8 { loop {} } //~ E0106
fn in_pointer(f: fn(&u8, &u8) -> &u8) {} //~ E0106
fn in_sugar(f: impl Fn() -> &u8) {} //~ E0106
fn in_bound<T: Lend>(value: T) {} //~ E0106

fn undeclared(a: &'a u8) {} //~ E0261
fn in_where<T>() where T: 'x {} //~ E0261
impl Wrap<'b> {} //~ E0261
fn outer<'a>() { fn inner(a: &'a u8) {} } //~ E0401
fn reserved<'static>() {} //~ E0262
fn twice<'a, 'a>() {} //~ E0403
impl<'a> Wrap<'a> { fn again<'a>() {} } //~ E0496
fn in_binder<'a>(f: for<'a> fn(&'a u8)) {} //~ E0496
fn underscore<'_>() {} //~ E0637
fn ampersand<T>() where T: Into<&u8> {} //~ E0637
impl std::ops::Neg for Field { type Output = &u8; fn neg(self) -> Self::Output { &0 } } //~ unnamedInAssociatedType
impl Lend<'_> for Wrap {} //~ E0726
async fn hidden_in_async(wrap: Wrap) {} //~ E0726
fn too_many<'a>(wrap: Wrap<'a, 'a>) {} //~ E0107
fn none_wanted(text: String<'static>) {} //~ E0107
fn only_in_result(f: for<'a> fn() -> &'a u8) {} //~ E0581
fn only_in_output<F: for<'a> Fn() -> &'a u8>(f: F) {} //~ E0582
fn nested<T>() where for<'a> &'a T: for<'b> Lend<'b> {} //~ E0316
fn two_bounds<'a, 'b>(value: &(dyn Debug + 'a + 'b)) {} //~ E0226
fn elided_in_impl(items: impl Iterator<Item = &u8>) {} //~ E0658
fn unlisted<T>(value: T) -> impl Sized + use<> {} //~ notInUseBound

// Their valid twins.
fn one(a: &u8, count: u8) -> &u8 { a }
fn one_hidden(wrap: Wrap) -> &u8 { wrap.0 }
fn one_static(text: &'static str) -> &str { text }
fn beside_pointer(a: &u8, f: fn(&u8) -> &u8) -> &u8 { f(a) }
fn beside_impl(a: &u8, f: impl Fn(&u8) -> &u8) -> &u8 { f(a) }
fn beside_dyn(f: &dyn for<'x> Lend<'x>) -> &u8 { &0 }
async fn elided_in_async(items: impl Iterator<Item = &u8>) {}
impl Wrap<'_> {
    fn from_self(&self, other: &u8) -> &u8 { self.0 }
    fn from_pinned(self: std::pin::Pin<&mut Self>, other: &u8) -> &u8 { self.0 }
    fn from_other(self, other: &u8) -> &u8 { other }
}
type Same<'a> = Wrap<'a>;
impl Wrap<'static> { fn past_alias(self: &Same<'static>, other: &u8) -> &u8 { other } }
const NAMES: &[&str] = &["a"];
static FIRST: Wrap = Wrap(&1);
