#![allow(dead_code)]
use core::any::type_name;
use core::fmt::Debug;
use std::{cell::*, collections::*, ops::*, rc::Rc, sync::Arc};

struct Plain;
struct Borrowing<'a, 'b, T, const N: usize, const B: bool, const C: char>(&'a T, &'b T);
enum Defaulted<T = u8, U = T> {
    One(T, U),
}
trait Shape<T = u8> {
    type Unit;
}
mod outer {
    pub mod inner {
        pub union Deep {
            pub a: u8,
        }
    }
}
impl Plain {
    fn method() -> &'static str {
        struct InMethod;
        type_name::<InMethod>()
    }
}
impl Clone for Plain {
    fn clone(&self) -> Self {
        println!("{}", name_of(|| ()));
        Plain
    }
}

fn name_of<T>(_: T) -> &'static str {
    type_name::<T>()
}
fn generic<T>() -> &'static str {
    name_of(|| ())
}
async fn later() {}

macro_rules! show {
    ($($type:ty),*) => { $(println!("{}", type_name::<$type>());)* };
}

fn main() {
    struct Local;
    show!(Plain, Local, Borrowing<i8, 3, true, 'c'>, Defaulted, Defaulted<i8>, Defaulted<u8, i8>, outer::inner::Deep);
    show!((), (u8,), [&mut str; 2], *const [Plain], fn(u8, char) -> bool, fn());
    show!(dyn Debug, &(dyn Debug + Sync + Send), dyn Send, dyn Shape<Unit = ()>, dyn Shape<i8, Unit = u8>);
    show!(Box<dyn Fn(u8) -> u8>, dyn FnMut(), dyn FnOnce(u8, u8), dyn Iterator<Item = u8>, dyn core::error::Error);
    show!(Option<String>, Result<Vec<u8>, core::fmt::Error>, Rc<RefCell<u8>>, Arc<Cell<u8>>, UnsafeCell<u8>, Ref<u8>);
    show!(Range<u8>, RangeInclusive<u8>, RangeFrom<u8>, RangeTo<u8>, RangeFull, ControlFlow<u8>, core::cmp::Ordering);
    show!(VecDeque<u8>, BTreeMap<u8, u8>, HashMap<u8, u8>, core::time::Duration, core::marker::PhantomData<u8>);
    show!(core::pin::Pin<&u8>, core::task::Poll<u8>, core::mem::MaybeUninit<u8>, core::mem::ManuallyDrop<u8>);
    show!(core::convert::Infallible, core::ptr::NonNull<u8>, core::slice::Iter<u8>, dyn Future<Output = u8>);
    println!("{} {} {}", name_of(main), name_of(generic::<u8>), name_of(Plain::method));
    println!("{} {} {}", generic::<i8>(), Plain::method(), name_of(later()));
    let nested = || {
        struct InClosure;
        (name_of(|| ()), name_of(InClosure))
    };
    println!("{} {:?} {}", name_of(nested), nested(), name_of(async {}));
    let _ = Plain.clone();
}
