use core::fmt::Debug;

struct Own;
struct Generic<T>(T);
trait Plain {}
unsafe trait Promise {}

unsafe impl Own {} //~ E0197
unsafe impl Plain for Own {} //~ E0199
impl Promise for Own {} //~ E0200
impl Send for Generic<u8> {} //~ E0200
impl &Own {} //~ E0390
impl Vec<Own> {} //~ E0116

impl Generic<u8> { fn twice() {} } //~ E0592
impl<T> Generic<T> { fn twice() {} }

trait Overlap {}
impl<T> Overlap for (T, u8) {}
impl<T> Overlap for (u8, T) {} //~ E0119
trait Bounds {}
impl<T: Copy> Bounds for T {}
impl<T: Debug> Bounds for T {} //~ E0119
trait Upstream {}
impl<T: Iterator> Upstream for T {}
impl Upstream for u8 {} //~ E0119

impl Default for Box<u8> { fn default() -> Self { loop {} } } //~ E0117
impl<T> core::ops::Add<Own> for T { type Output = (); fn add(self, _: Own) {} } //~ E0210

struct Special<T>(T);
impl Drop for Special<u8> { fn drop(&mut self) {} } //~ E0366
struct Strict<T>(T);
impl<T: Copy> Drop for Strict<T> { fn drop(&mut self) {} } //~ E0367
#[derive(Clone)]
struct Owner(String);
impl Copy for Owner {} //~ E0204
#[derive(Clone)]
struct Loud;
impl Drop for Loud { fn drop(&mut self) {} }
impl Copy for Loud {} //~ E0184
#[derive(PartialEq, Eq)]
struct Float(f32); //~ E0277

trait Members {
    type Out: Debug;
    const SIZE: u8;
    fn generic<T>(_: T);
    fn strict<T>(_: T);
    fn count(_: u8);
    fn method(&self);
    fn safe();
}
impl Members for u8 {
    type Out = Own; //~ E0277
    const SIZE: u16 = 1; //~ E0326
    fn generic(_: u8) {} //~ E0049
    fn strict<T: Copy>(_: T) {} //~ E0276
    fn count() {} //~ E0050
    fn method() {} //~ E0186
    unsafe fn safe() {} //~ E0053
}
trait Argument<T: Copy> {}
impl Argument<Own> for u8 {} //~ E0277
trait Single { fn only(); }
impl Single for u8 {
    pub fn only() {} //~ E0449
}
impl Own {
    fn receiver(self: &u8) {} //~ E0307
}
