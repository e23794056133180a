//! Maps, lists of boxes, and the order of their drops.
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
struct Noisy(&'static str);
impl Drop for Noisy {
    fn drop(&mut self) {
        println!("drop {}", self.0)
    }
}
#[derive(Debug, Default, Clone, PartialEq)]
struct Student {
    name: String,
    marks: Vec<u32>,
    tutor: Option<Box<Student>>,
}
struct Node {
    value: Noisy,
    next: Option<Box<Node>>,
}
trait State {
    fn next(&self) -> Box<dyn State>;
    fn name(&self) -> &str;
}
struct On;
struct Off;
impl State for On {
    fn next(&self) -> Box<dyn State> {
        Box::new(Off)
    }
    fn name(&self) -> &str {
        "on"
    }
}
impl State for Off {
    fn next(&self) -> Box<dyn State> {
        Box::new(On)
    }
    fn name(&self) -> &str {
        "off"
    }
}
fn pick(on: bool) -> Box<dyn State> {
    if on { Box::new(On) } else { Box::new(Off) }
}
fn evens(n: u32) -> Box<dyn Iterator<Item = u32>> {
    Box::new((0..n).filter(|x| x % 2 == 0))
}
fn twice(mut f: impl FnMut()) {
    f();
    f()
}
fn main() {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for word in "to be or not to be".split_whitespace() {
        *counts.entry(word.to_owned()).or_default() += 1
    }
    println!("{counts:?} {} {:?}", counts["to"], counts.get("x"));
    let mut by_length = HashMap::new();
    for (word, _) in &counts {
        by_length.entry(word.len()).or_insert_with(Vec::new).push(word.as_str())
    }
    let mut lengths: Vec<_> = by_length.into_iter().collect();
    lengths.sort();
    println!("{lengths:?}");
    let mut ann = Student { name: "Ann".into(), marks: vec![7, 9, 8], ..Default::default() };
    ann.tutor = Some(Box::new(ann.clone()));
    ann.tutor.as_mut().unwrap().marks.push(10);
    ann.name += " B.";
    println!("{ann:?} {:?}", ann.tutor.as_deref().map(|t| t.marks.iter().sum::<u32>() as f64 / 4.0).map(f64::round));
    let mut list = None;
    for name in ["a", "b", "c"] {
        list = Some(Box::new(Node { value: Noisy(name), next: list.take() }))
    }
    if let Some(first) = list.take() {
        let first = *first;
        list = first.next;
    }
    println!("popped");
    let shared: Rc<dyn State> = Rc::new(On);
    let other = Rc::clone(&shared);
    println!("{} {}", other.next().name(), pick(false).next().name());
    let (small, large): (Vec<u32>, Vec<u32>) = evens(9).partition(|x| *x < 3);
    let (a, b): (Vec<u32>, Vec<char>) = large.iter().map(|&x| (x, char::from_digit(x, 10).unwrap())).unzip();
    println!("{small:?} {a:?} {}", b.iter().collect::<String>());
    let mut grid = vec![vec![0; 3]; 2];
    grid[1][2] = 5;
    grid[0].swap(0, 1);
    println!("{grid:?} {:?}", "1,x".split(',').map(str::parse::<u8>).collect::<Result<Vec<_>, _>>());
    let guard = Noisy("captured");
    let callback: Box<dyn FnMut()> = Box::new(move || println!("call {}", guard.0));
    twice(callback);
    let mut all = vec![Noisy("1"), Noisy("2"), Noisy("3"), Noisy("4")];
    all.swap_remove(0);
    all.truncate(2);
    for each in all {
        if each.0 == "4" {
            break;
        }
    }
    let boxed: Box<[u8]> = Box::new([1, 2]);
    let name: &'static str = Box::leak(Box::new(String::from("kept")));
    println!(
        "{boxed:?} {name} {:?}",
        [-2.5f32, -0.4, 0.5, 2.0].map(|x| (x.floor(), x.ceil(), x.round(), x.abs().sqrt(), x.powi(-3)))
    );
    for _ in 0..500 {
        let room: Vec<u64> = Vec::with_capacity(1000);
        assert!(room.is_empty())
    }
    println!(
        "{:?}",
        [24.9f32, 25.0, -0.0].map(|t| match t {
            ..0.0 => 0,
            0.0..25.0 => 1,
            _ => 2,
        })
    );
}
