// A cancelled future's locals can still be reached while they are dropped, and their bytes can be used again.
use std::cell::Cell;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

struct Pause(u32);

impl Future for Pause {
    type Output = ();
    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        self.0 -= 1;
        if self.0 == 0 { Poll::Ready(()) } else { Poll::Pending }
    }
}

/// Polls a future once, where it lies.
struct Once<F>(F);

impl<F: Future> Future for Once<F> {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let _ = unsafe { self.map_unchecked_mut(|once| &mut once.0) }.poll(cx);
        Poll::Pending
    }
}

struct Limited<F>(F, Pause);

impl<F: Future> Future for Limited<F> {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let this = unsafe { self.get_unchecked_mut() };
        let _ = unsafe { Pin::new_unchecked(&mut this.0) }.poll(cx);
        Pin::new(&mut this.1).poll(cx)
    }
}

struct Node {
    id: u32,
    own: Cell<*const Node>,
}

impl Drop for Node {
    fn drop(&mut self) {
        println!("unlinks {}", unsafe { (*self.own.get()).id })
    }
}

fn sum(numbers: &[u32]) -> u32 {
    numbers.iter().sum()
}

async fn waiter() {
    let numbers = [1; 12];
    let node = Node { id: sum(&numbers), own: Cell::new(std::ptr::null()) };
    node.own.set(&node);
    Pause(99).await
}

async fn pauses() {
    Limited(Once(waiter()), Pause(2)).await;
    Limited(Limited(Limited(Limited(Pause(9), Pause(9)), Pause(9)), Pause(9)), Pause(2)).await;
    println!("done")
}

fn main() {
    let mut future = pin!(pauses());
    while future.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {}

    // A `ref` behind a reference keeps no temporary.
    struct Noisy(u32);
    impl Drop for Noisy {
        fn drop(&mut self) {
            println!("drops {}", self.0)
        }
    }
    let ((first, _), _) = (&(1, 2), Noisy(3));
    println!("{first}");
}
