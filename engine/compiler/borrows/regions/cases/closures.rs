// Closures, function pointers and bounds that are general over lifetimes.
fn lends<R>(f: impl FnOnce(&u8) -> R) -> R { f(&1) }
fn maps(f: impl Fn(&u8) -> &u8) {}
fn same(a: &u8) -> &u8 { a }
fn also_same(a: &u8) -> &u8 { a }
fn only_static(a: &'static u8) {}

fn returns_argument() { lends(|a| a); } //~ lifetimeTooShort
fn returns_copy() { lends(|a| *a); }
fn stores_argument() { let mut kept = None; lends(|a| kept = Some(a)); } //~ E0521
fn stores_outer(b: &u8) { let mut kept = None; lends(|_| kept = Some(b)); }
fn nested() { lends(|a| lends(|_| a).clone()); }
fn returns_capture(b: &u8) { maps(|_| b) } //~ lifetimeTooShort
fn expected() { maps(|a| a); maps(same); maps(|_| &1) }
fn unexpected() { let f = |a: &u8| a; } //~ lifetimeTooShort
fn unannotated() { let f = |a| drop(a); lends(f) } //~ implNotGeneral
fn annotated() { let f = |a: &u8| *a; lends(f); lends(f); }
fn function_too_narrow() { lends(only_static) } //~ implNotGeneral
fn lends_capture() { let mut n = 0; let mut f = || &mut n; } //~ captureEscapes
fn future_of_capture() { let mut n = 0; let mut f = || async { n += 1 }; } //~ captureEscapes
fn to_parent<'a, 'b>(slot: &mut &'a u8, b: &'b u8) { (|| *slot = b)() } //~ lifetimeTooShort
fn to_parent_bounded<'a, 'b: 'a>(slot: &mut &'a u8, b: &'b u8) { (|| *slot = b)() }
fn type_to_parent<T>(value: T) { fn keep<T: 'static>(_: T) {} (|| keep(value))() } //~ E0310
fn returned(a: &u8) -> Box<dyn Fn() -> u8> { Box::new(move || *a) } //~ lifetimeTooShort
fn returned_general() -> impl Fn(&u8) -> &u8 { |a| a }

fn narrowed(f: fn(&u8)) -> fn(&'static u8) { f }
fn widened(f: fn(&'static u8)) -> fn(&u8) { f } //~ E0308
fn tables() {
    let mut handlers = Vec::new();
    handlers.push(same as fn(&u8) -> &u8);
    let mut boxes = Vec::<Box<dyn FnMut(&mut u8)>>::new();
    boxes.push(Box::new(|n| *n += 1));
    let pointers = &[same, also_same];
    for round in 0..2 {
        let mut n = round;
        handlers[0](&n);
        pointers[1](&n);
        boxes.iter_mut().for_each(|f| f(&mut n));
    }
}

trait Reads<'a> {}
impl Reads<'static> for u8 {}
impl<'a> Reads<'a> for u16 {}
fn reads_any<T: for<'a> Reads<'a>>(value: T) {}
fn impl_too_narrow() { reads_any(1u8) } //~ implNotGeneral
fn impl_general() { reads_any(1u16) }
fn sums<T>(items: &T) -> u8 where for<'a> &'a T: IntoIterator<Item = &'a u8> { items.into_iter().sum() }
fn sums_vec() { sums(&vec![1]); }

async fn each(mut f: impl AsyncFnMut(&u8)) { for n in 0..2 { f(&n).await } }
async fn lends_to_future() {
    let mut total = 0;
    each(async |n| total += *n).await;
    let mut add = async |n: &u8| total += *n;
    add(&1).await;
    add(&2).await;
}
fn future_of_argument() { lends(|a| async move { *a }); } //~ lifetimeTooShort
