//! What a future drops, for each state that it can be dropped in.
#![allow(unused)]
use std::future::{Future, poll_fn};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

struct D(u32);
impl Drop for D {
    fn drop(&mut self) { print!("d{} ", self.0) }
}
impl D { fn get(&self) -> u32 { self.0 } }

async fn pause(n: u32) -> u32 {
    let (_inner, mut first) = (D(n), true);
    poll_fn(|_| if std::mem::take(&mut first) { Poll::Pending } else { Poll::Ready(n) }).await
}
fn sum(a: D, b: u32) -> u32 { a.0 + b }

async fn work(a: D, _: D, (b, _): (D, D)) -> u64 {
    let mut total = sum(D(10), pause(11).await);
    if total > 0 { drop(a); }
    let borrowed = &mut total;
    for round in 0..2 {
        let pair = (D(20 + round), D(30 + round));
        if round == 1 { drop(pair.0); }
        *borrowed += D(40).get() + pause(41).await;
    }
    match D(50).get() { 50 => { let (x, y) = (D(51), async move { let b = b; pause(52).await }.await); } _ => return 0 }
    (total as u64) << 32
}

fn drive(mut future: Pin<&mut dyn Future<Output = u64>>, polls: u32) {
    for _ in 0..polls {
        if let Poll::Ready(value) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) { print!("={} ", value); }
    }
    print!("| ");
}

fn main() {
    for polls in 0..6 {
        drive(pin!(work(D(1), D(2), (D(3), D(4)))), polls);
        println!();
    }
    let mut again = pin!(work(D(1), D(2), (D(3), D(4))));
    drive(again.as_mut(), 2);
    again.set(work(D(5), D(6), (D(7), D(8))));
    drive(again.as_mut(), 5);
    println!();
}
