//! Boxed futures and closures, Rc, Vec and String.
use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::Future;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
struct Yield(bool);
impl Future for Yield {
    type Output = ();
    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if std::mem::replace(&mut self.0, true) { Poll::Ready(()) } else { Poll::Pending }
    }
}
trait Shape {
    fn area(&self) -> f64;
    fn name(&self) -> String {
        "shape".to_string()
    }
}
struct Sq(f64);
struct Ci(f64);
impl Shape for Sq {
    fn area(&self) -> f64 {
        self.0 * self.0
    }
    fn name(&self) -> String {
        format!("square {}", self.0)
    }
}
impl Shape for Ci {
    fn area(&self) -> f64 {
        std::f64::consts::PI * self.0.powi(2)
    }
}
impl Drop for Ci {
    fn drop(&mut self) {
        println!("drop circle")
    }
}
#[derive(Debug, Clone, PartialEq)]
enum Tree {
    Leaf(i32),
    Node(Box<Tree>, Box<Tree>),
}
fn sum(t: Tree) -> i32 {
    match t {
        Tree::Leaf(n) => n,
        Tree::Node(a, b) => sum(*a) + sum(*b),
    }
}
fn parse(s: &str) -> Result<i32, Box<dyn std::error::Error>> {
    if s.is_empty() {
        return Err("empty".into());
    }
    Ok(s.parse::<i32>()? * 2)
}
fn main() {
    let log = Rc::new(RefCell::new(Vec::new()));
    let mut queue: VecDeque<Pin<Box<dyn Future<Output = ()>>>> = VecDeque::new();
    for name in ["a", "b"] {
        let log = Rc::clone(&log);
        queue.push_back(Box::pin(async move {
            for i in 0..2 {
                log.borrow_mut().push(format!("{name}{i}"));
                Yield(false).await
            }
        }));
    }
    println!("{}", Rc::strong_count(&log));
    while let Some(mut task) = queue.pop_front() {
        if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
            queue.push_back(task)
        }
    }
    println!("{} {:?} {}", log.borrow().join(", "), log, Rc::strong_count(&log));
    let shapes: Vec<Box<dyn Shape>> = vec![Box::new(Sq(2.0)), Box::new(Ci(1.0))];
    for s in &shapes {
        println!("{:<10}|{:8.3}", s.name(), s.area());
    }
    let t = Tree::Node(Box::new(Tree::Leaf(1)), Box::new(Tree::Leaf(2)));
    println!("{t:?} {} {}", t == t.clone(), sum(t.clone()));
    let mut words: Vec<String> = "the quick brown fox".split(' ').map(|w| w.to_uppercase()).collect();
    words.sort_by_key(|w| w.len());
    words.retain(|w| !w.contains('X'));
    words.insert(0, String::from("x") + "y");
    println!("{words:?} {:?}", words.iter().map(String::len).collect::<Vec<_>>());
    let fs: Vec<Box<dyn Fn(i32) -> i32>> =
        (1..3).map(|k| Box::new(move |x| x * k) as Box<dyn Fn(i32) -> i32>).collect();
    println!("{}", fs.iter().fold(1, |a, f| f(a) + 1));
    for s in ["4", "", "x"] {
        match parse(s) {
            Ok(n) => println!("{n}"),
            Err(e) => println!("{e}"),
        }
    }
    let mut v = vec![0u8; 3];
    v.extend_from_slice(b"hi");
    let d: Vec<u8> = v.drain(..3).collect();
    println!("{:?} {} {}", d, String::from_utf8(v).unwrap(), "a-b".replace('-', "+").repeat(2));
}
