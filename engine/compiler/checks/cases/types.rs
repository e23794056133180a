struct Unused<T>; //~ E0392
type Alias<T> = u8; //~ E0091
struct Twice { a: u8, a: u8 } //~ E0124
struct Forward<A = B, B = u8>(A, B); //~ E0128
struct Needs<T: Copy>(T);
struct Holds<T>(Needs<T>); //~ E0277
struct Middle([u8], u8); //~ E0277
enum Text { Of(str) } //~ E0277
fn takes(_: Needs<String>) {} //~ E0277
fn by_value<T: ?Sized>(_: T) {} //~ E0277
fn sized<T>(_: &T) {}
fn calls() { sized("text") } //~ E0277
trait Makes { fn make() -> Self { loop {} } } //~ E0277

trait Static { fn new(); }
trait Waits { async fn wait(&self); }
trait Compares: PartialEq {}
fn no_receiver(_: &dyn Static) {} //~ E0038
fn future(_: &dyn Waits) {} //~ E0038
fn names_self(_: &dyn Compares) {} //~ E0038
fn cloned(_: &dyn Clone) {} //~ E0038

#[repr(u8)]
enum Overflows { Last = 255, Next } //~ E0370
enum Mixed { A(u8) = 1, B } //~ E0732
#[repr(u8, u16)] //~ E0566
enum Widths { A }
#[repr(u8)] //~ E0517
struct Integer(u8);
#[repr(transparent)]
struct Two(u8, u8); //~ E0690
#[repr(packed, align(2))]
struct Both(u8); //~ E0587
