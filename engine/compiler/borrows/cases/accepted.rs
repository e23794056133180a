//! Valid code that a careless borrow checker would refuse.
#![allow(unused)]
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::pin::pin;

struct Node { value: u8, next: Option<Box<Node>> }
struct Point { x: u8, y: u8 }
struct Counter<'a> { count: u8, source: &'a u8 }
enum State { Idle, Busy(String), Done(u8, u8) }
fn use_it<T>(_: T) {}
fn both<A, B>(_: A, _: B) {}

fn last_use_in_the_same_statement(mut n: u8, mut point: Point, text: String) {
    let r = &n;
    n = *r;
    let r = &n;
    n += *r;
    let r = &mut n;
    let sum = *r + n;
    let r = &mut point.x;
    point = Point { y: *r, x: point.x };
    let counter = Counter { count: 1, source: &n };
    n = counter.count;
    let r = &text.as_bytes()[0];
    both(*r, text);
}

fn ends_early(mut list: Vec<u8>) {
    let first = &list[0];
    if *first > 0 {
        list.push(1);
    } else {
        use_it(first);
    }
    list.push(list[0]);
    list[0] = list[list.len() - 1];
    list[0] += list[1];
}

fn walks_a_list(mut node: &mut Node) {
    let mut values = Vec::new();
    loop {
        values.push(&mut node.value);
        match &mut node.next {
            Some(next) => node = next,
            None => break,
        }
    }
}

fn appends(mut slot: &mut Option<Box<Node>>) {
    while let Some(node) = slot {
        slot = &mut node.next;
    }
    *slot = None;
}

fn advances(mut rest: &mut [u8]) {
    while let [first, tail @ ..] = rest {
        *first = 0;
        rest = tail;
    }
}

fn reseats<'a>(mut first: &'a mut u8, second: &'a mut u8) {
    let old = &mut *first;
    first = second;
    *first = 1;
    *old = 2;
}

fn outlives_its_reference<'a>(point: &'a mut Point, shared: &'a Point) -> (&'a mut u8, &'a u8) {
    let (inner, copy) = (point, shared);
    (&mut inner.x, &copy.y)
}

fn inserts(map: &mut HashMap<u8, u8>) {
    match map.get_mut(&1) {
        Some(value) => *value += 1,
        None => drop(map.insert(1, 0)),
    }
}

fn changes_state(state: &mut State) {
    match state {
        State::Busy(text) if text.is_empty() => *state = State::Idle,
        State::Done(a, b) | State::Done(b, a) if *a > *b => std::mem::swap(a, b),
        State::Done(0, count) if *count > 0 => *count = 0,
        _ => {}
    }
    if let State::Done(a, _) = *state {
        *state = State::Done(a, a);
    }
}

fn guard_reads_the_scrutinee(mut option: Option<String>, mut other: u8) {
    match option {
        Some(ref text) if option.is_some() && { other += 1; true } => {}
        Some(text) if text.is_empty() => drop(text),
        _ => {}
    }
}

fn reborrows(n: &mut u8, list: &mut Vec<usize>) {
    let add = |to: &mut u8, amount: u8| *to += amount;
    add(n, *n);
    Vec::push(list, list.len());
    use_it::<&mut u8>(n);
    *n = 1;
}

fn captures_parts(mut point: Point, mut pair: (String, String)) {
    let mut right = || point.x += 1;
    point.y += 1;
    right();
    let first = move || pair.0;
    pair.1.push('a');
}

fn captures_what_it_matches(option: &Option<u8>, mut pair: (Option<u8>, String), text: String) -> impl Fn() -> u8 {
    let first = || match pair { (Some(n), _) => n, _ => 0 };
    let nothing = || match text { _ => {} };
    pair.1.push('a');
    drop(text);
    (first(), nothing());
    || if let Some(n) = option { *n } else { 0 } //~ E0373
}

fn promoted() -> (&'static u8, &'static [u8], &'static Option<Cell<u8>>, &'static mut [u8], &'static str) {
    (&(1 + 2), &[1, 2], &None, &mut [], &"text"[1..])
}

fn extended(cell: &RefCell<u8>) {
    let (text, counter) = (&String::new(), Counter { count: 0, source: &cell.take() });
    let guard = &*cell.borrow();
    let future = pin!(async {});
    use_it((text, counter, guard, future));
}

fn tail_temporaries() -> u8 {
    let cell = RefCell::new(1);
    *cell.borrow()
}

fn collections_may_dangle() {
    let (mut list, mut boxed) = (Vec::new(), Box::new(&0));
    let n = 1;
    list.push(&n);
    *boxed = &n;
}

fn never_unwinds_past_plain_data() -> ! {
    struct Watcher<'a>(Option<&'a u8>);
    impl Drop for Watcher<'_> { fn drop(&mut self) {} }
    let mut watcher = Watcher(None);
    let n = 1;
    watcher.0 = Some(&n);
    loop {}
}

fn through_raw_pointers(mut n: u8) -> &'static u8 {
    let pointer = &mut n as *mut u8;
    n = 1;
    unsafe {
        both(&mut *pointer, &mut *pointer);
        &*pointer
    }
}

async fn one_after_another(n: &mut u8, mut list: Vec<u8>) {
    async fn bump(n: &mut u8) -> u8 { *n }
    loop {
        bump(n).await;
        *n = bump(n).await;
        list.push(bump(n).await);
        let mut add = async |amount: u8| list.push(amount);
        add(1).await;
        add(2).await;
        let text = String::new();
        let owning = async move || text.len();
        owning().await;
    }
}

static TABLE: &[&Point] = &[&Point { x: 1, y: 2 }];
const EMPTY: &Vec<u8> = &Vec::new();
