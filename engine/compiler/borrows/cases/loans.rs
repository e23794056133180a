#![allow(unused)]
use std::collections::HashMap;

struct Point { x: u8, y: u8 }
struct Watcher<'a>(&'a u8);
impl Drop for Watcher<'_> { fn drop(&mut self) {} }
union Bits { a: u8, b: i8 }
fn use_it<T>(_: T) {}
fn both<A, B>(_: A, _: B) {}

fn two_mutable(mut n: u8) {
    let first = &mut n;
    let second = &mut n; //~ E0499
    use_it(first);
}

fn shared_and_mutable(mut list: Vec<u8>) {
    let first = &list[0];
    list.push(1); //~ E0502
    use_it(first);
    let all = &mut list;
    list.len(); //~ E0502
    use_it(all);
}

fn read_while_mutable(mut n: u8) {
    let borrowed = &mut n;
    let copy = n; //~ E0503
    n += 1; //~ E0503
    use_it(borrowed);
}

fn assigned_and_moved(mut n: u8, mut text: String) {
    let (a, b) = (&n, &text);
    n = 1; //~ E0506
    n += 1;
    text = String::new(); //~ E0506
    drop(text);
    both(a, b);
}

fn grown_while_iterated(mut list: Vec<u8>) {
    for n in &list {
        list.push(*n); //~ E0502
    }
}

fn kept_from_round_to_round(mut n: u8) {
    let mut all = Vec::new();
    loop {
        all.push(&mut n); //~ E0499
    }
}

fn parts(mut point: Point, mut array: [u8; 3], slice: &mut [u8], mut bits: Bits) {
    both(&mut point.x, &mut point.y);
    both(&mut point.x, &point); //~ E0502
    both(&mut array[0], &mut array[1]); //~ E0499
    both(&mut slice[0], &slice[1]); //~ E0502
    unsafe { both(&mut bits.a, &bits.b) }; //~ E0502
}

fn slice_patterns(slice: &mut [u8]) {
    if let [first, middle @ .., last] = slice {
        both(first, (middle, last));
    }
    let [ref mut first, ..] = *slice else { return };
    let [.., ref mut last] = *slice else { return }; //~ E0499
    both(first, last);
}

fn matched_while_mutable(mut option: Option<u8>) {
    let borrowed = &mut option;
    match option { //~ E0503
        Some(_) => {}
        None => {}
    }
    use_it(borrowed);
}

fn changed_in_guard(mut option: Option<u8>, mut nested: (u8, Option<bool>)) {
    match option {
        None => {}
        Some(_) if { option = None; false } => {} //~ E0510
        Some(_) if option.take().is_some() => {} //~ E0510
        Some(_) => {}
    }
    match nested {
        (_, Some(true)) if { nested.0 = 1; false } => {}
        (_, Some(false)) if { nested.1 = None; false } => {} //~ E0510
        _ => {}
    }
}

fn read_in_the_guard_of_a_mutable_binding(option: &mut Option<u8>) {
    match option {
        Some(unused) if option.is_some() => {}
        Some(n) if option.is_some() => *n = 1, //~ E0502
        _ => {}
    }
}

fn two_mistakes_in_one_place(slice: &mut [u8]) {
    let all = &mut *slice;
    slice[0] = 1; //~ E0503 //~ E0506
    use_it(all);
}

fn two_phases(mut list: Vec<usize>, mut array: [usize; 2]) {
    list.push(list.len());
    list.push({ list.push(1); 2 }); //~ E0499
    list.push({ list = Vec::new(); 2 }); //~ E0506
    Vec::push(&mut list, list.len()); //~ E0502
    list.swap(0, list.len() - 1); //~ E0502
    array.swap(0, array.len() - 1); //~ E0502
    list[list.len() - 1] = 1; //~ E0502
}

fn activated_while_shared(mut list: Vec<usize>) {
    list.extend(&list); //~ E0502
}

fn used_by_drop(mut n: u8) {
    let watcher = Watcher(&n);
    n = 1; //~ E0506
}

fn used_by_unwinding(mut n: u8) -> ! {
    let watcher = Watcher(&n);
    n = 1; //~ E0506
    loop {}
}

fn closures(mut n: u8) {
    let mut bump = || n += 1;
    let mut again = || n += 1; //~ E0499
    let read = || { //~ E0502
        n
    };
    bump();
}

fn unique_closures(n: &mut u8) {
    let mut first = || *n = 1;
    let mut second = || *n = 2; //~ E0524
    let shared = &*n; //~ E0501
    first();
    let mut third = || *n = 3; //~ E0500
    use_it(shared);
}

fn moved_into_closure(text: String) {
    let borrowed = &text;
    let _own = move || { //~ E0505
        text.len()
    };
    use_it(borrowed);
}

fn returned_on_one_path(map: &mut HashMap<u8, u8>) -> &u8 {
    if let Some(found) = map.get(&1) {
        return found;
    }
    map.insert(1, 2); //~ E0502
    &map[&1]
}

fn through_a_box(mut boxed: Box<u8>) {
    let inside = &*boxed;
    boxed = Box::new(1); //~ E0506
    use_it(inside);
}

fn raw_pointers(mut n: u8) {
    let shared = &n;
    let pointer = &raw mut n; //~ E0502
    use_it(shared);
}

async fn futures(mut n: u8) {
    let future = async { n += 1 };
    n = 2; //~ E0506
    future.await;
}
