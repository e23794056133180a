use core::cell::{Cell, OnceCell, RefCell, RefMut};
use core::future::{pending, poll_fn, ready};
use core::mem::{self, ManuallyDrop, MaybeUninit};
use core::pin::pin;
use core::sync::atomic::{AtomicBool, AtomicU8, Ordering::SeqCst};
use core::task::{Context, Poll, RawWaker, RawWakerVTable, Waker};

#[derive(Debug)]
struct Noisy(u8);
impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0) }
}

static COUNT: AtomicU8 = AtomicU8::new(254);
static VTABLE: RawWakerVTable = RawWakerVTable::new(
    |data| { println!("clone"); RawWaker::new(data, &VTABLE) },
    |_| println!("wake"),
    |_| println!("wake_by_ref"),
    |_| println!("drop waker"),
);

fn main() {
    let mut slot = Some(Noisy(1));
    slot.replace(Noisy(2));
    println!("{:?} {:?}", slot.as_ref().map(|n| n.0).filter(|n| *n > 1).zip(Some('a')), slot.take().ok_or("none"));
    slot.get_or_insert_with(|| Noisy(3)).0 += 1;
    Some(Noisy(5)).unwrap_or(Noisy(6));
    Some(Noisy(7)).or(Some(Noisy(8)));
    let parsed = "7".parse::<u8>().map_err(|_| ()).and_then(|n| n.checked_sub(8).ok_or(()));
    println!("{:?} {} {:?} {}", parsed, parsed.unwrap_or_default(), Some(Ok::<u8, ()>(1)).transpose(), None < Some(0));

    let cell = Cell::new(Noisy(10));
    cell.set(Noisy(11));
    let shared = RefCell::new((1, 2));
    {
        let mut second = RefMut::map(shared.borrow_mut(), |pair| &mut pair.1);
        *second += 5;
        println!("{:?} {}", shared, shared.try_borrow().is_err());
    }
    println!("{:?} {} {:?}", shared.borrow(), shared.try_borrow_mut().is_ok(), Cell::new(1));
    println!("{:?} {:?}", shared.take(), shared);
    let once = OnceCell::new();
    println!("{} {:?}", once.get_or_init(|| 1), once.set(2));

    let (mut a, mut b) = (Noisy(20), Noisy(21));
    mem::swap(&mut a, &mut b);
    mem::forget(b);
    let _kept = ManuallyDrop::new(Noisy(22));
    let mut room = MaybeUninit::uninit();
    room.write(Noisy(23));
    drop(unsafe { room.assume_init() });
    println!("{} {} {}", size_of::<[u16; 3]>(), size_of::<u64>(), mem::needs_drop::<Option<Noisy>>());

    println!("{} {} {:?}", COUNT.fetch_add(3, SeqCst), COUNT.fetch_or(8, SeqCst), COUNT.compare_exchange(1, 2, SeqCst, SeqCst));
    println!("{:?} {:?} {}", COUNT.fetch_update(SeqCst, SeqCst, |n| Some(n * 2)), COUNT, AtomicBool::new(true).fetch_xor(true, SeqCst));

    let waker = unsafe { Waker::from_raw(RawWaker::new(core::ptr::null(), &VTABLE)) };
    let mut cx = Context::from_waker(&waker);
    let mut polls = 0;
    let mut future = pin!(async {
        poll_fn(|cx| {
            polls += 1;
            if polls > 1 { return Poll::Ready(()) }
            cx.waker().clone().wake();
            cx.waker().wake_by_ref();
            Poll::Pending
        })
        .await;
        ready(5).await
    });
    println!("{:?}", future.as_mut().poll(&mut cx));
    println!("{:?}", future.as_mut().poll(&mut cx));
    println!("{:?} {}", pin!(pending::<u8>()).poll(&mut cx), waker.will_wake(Waker::noop()));
}
