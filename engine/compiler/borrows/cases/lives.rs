#![allow(unused)]
use std::cell::RefCell;
use std::fmt::Debug;

struct Watcher<'a>(Option<&'a u8>);
impl Drop for Watcher<'_> { fn drop(&mut self) {} }
struct Holder<'a>(&'a mut u8);
impl Drop for Holder<'_> { fn drop(&mut self) {} }
fn use_it<T>(_: T) {}
fn forever<T: 'static>(_: T) {}
fn same(n: &u8) -> &u8 { n }
fn one() -> u8 { 1 }

fn out_of_scope() {
    let reference;
    {
        let n = 1;
        reference = &n; //~ E0597
    }
    use_it(reference);
}

fn dropped_in_the_wrong_order() {
    let mut watcher = Watcher(None);
    let n = 1;
    watcher.0 = Some(&n); //~ E0597
}

fn from_round_to_round() {
    let mut last = &0;
    for n in 0..3 {
        use_it(last);
        last = &n; //~ E0597
    }
}

fn temporaries(cell: &RefCell<Vec<u8>>) {
    let kept = &one();
    let lost = same(&one()); //~ E0716
    let first = cell.borrow().first(); //~ E0716
    let text = String::new().as_str(); //~ E0716
    let &ref behind = *&&one(); //~ E0716
    use_it((kept, lost, first, text, behind));
}

fn not_static(argument: u8) {
    let n = 1;
    forever(&n); //~ E0597
    forever(&argument); //~ E0597
    forever(&one()); //~ E0716
}

fn annotated() {
    let n = 1;
    let _annotated: &'static u8 = &n; //~ E0597
}

fn never_returns() -> ! {
    let n = 1;
    forever(&n); //~ E0597
    loop {}
}

fn returns_local<'a>() -> &'a u8 {
    let n = 1;
    &n //~ E0515
}

fn returns_through_variable<'a>() -> Option<&'a u8> {
    let n = 1;
    let reference = same(&n);
    Some(reference) //~ E0515
}

fn returns_early(flag: bool, other: &u8) -> &u8 {
    let n = 1;
    if flag {
        return &n; //~ E0515
    }
    other
}

fn returns_argument<'a>(n: u8) -> &'a u8 {
    &n //~ E0515
}

fn returns_temporary<'a>() -> &'a str {
    String::new().as_str() //~ E0515
}

fn returns_iterator() -> impl Iterator<Item = u8> {
    let list = vec![1];
    list.iter().copied() //~ E0597
}

fn returns_opaque<'a>() -> impl Debug + 'a {
    let n = 1;
    &n //~ E0515
}

fn returns_in_opaque(other: &u8) -> Option<impl Debug> {
    let n = 1;
    Some((&n, other)) //~ E0597
}

fn returns_boxed<'a>(boxed: Box<u8>) -> &'a u8 {
    &*boxed //~ E0515
}

fn stores_in_argument(slot: &mut &u8) {
    let n = 1;
    *slot = &n; //~ E0597
}

fn past_a_destructor<'a>(holder: Holder<'a>) -> &'a mut u8 {
    &mut *holder.0 //~ E0713
}

fn returns_closure(n: u8) -> impl Fn() -> u8 {
    || n //~ E0373
}

fn returns_boxed_closure(n: u8) -> Box<dyn Fn() -> u8> {
    Box::new(|| n) //~ E0373
}

fn returns_future(n: u8) -> impl Future<Output = u8> {
    async { n } //~ E0373
}

fn spawns_closure() {
    let n = 1;
    std::thread::spawn(|| { //~ E0373
        n + 1
    });
}

fn closure_out_of_scope() {
    let call;
    {
        let n = 1;
        call = || n; //~ E0597
    }
    call();
}

fn erased() {
    let n = 1;
    let _boxed: Box<dyn Debug + 'static> = Box::new(&n); //~ E0597
}

fn out_of_a_closure() {
    let mut slot = &0;
    let mut store = || {
        let n = 1;
        slot = &n; //~ E0521
    };
    let _local = || {
        let n = 1;
        &n //~ E0515
    };
}

async fn returns_from_future<'a>() -> &'a u8 {
    let n = 1;
    &n //~ E0515
}
