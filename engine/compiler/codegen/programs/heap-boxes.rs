//! Moving out of a box.
trait Job {
    fn run(self: Box<Self>) -> u8;
}
struct A;
impl Job for A {
    fn run(self: Box<Self>) -> u8 {
        1
    }
}
struct P {
    a: String,
    b: String,
}
fn main() {
    let j: Box<dyn Job> = Box::new(A);
    println!("{}", j.run());
    let r: std::rc::Rc<std::cell::RefCell<dyn Job>> = std::rc::Rc::new(std::cell::RefCell::new(A));
    let b = Box::new(String::from("x"));
    let f = || {
        let s = *b;
        s.len()
    };
    println!("{}", f());
    let mut c = Box::new(1);
    *c += 1;
    let d = *c;
    println!("{c} {d}");
    let e: Vec<u8> = vec![];
    println!("{e:?} {:?}", 1);
}
