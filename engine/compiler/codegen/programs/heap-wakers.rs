//! A timer on a thread, and a waker made from an Arc.
use std::future::Future;
use std::pin::{Pin, pin};
use std::sync::{
    Arc, Mutex,
    atomic::{AtomicUsize, Ordering},
};
use std::task::{Context, Poll, Wake, Waker};
use std::thread;
use std::time::{Duration, Instant};
struct Shared {
    done: bool,
    waker: Option<Waker>,
}
struct TimerFuture(Arc<Mutex<Shared>>);
impl TimerFuture {
    fn new(duration: Duration) -> Self {
        let shared = Arc::new(Mutex::new(Shared { done: false, waker: None }));
        let theirs = shared.clone();
        thread::spawn(move || {
            thread::sleep(duration);
            let mut state = theirs.lock().unwrap();
            state.done = true;
            if let Some(waker) = state.waker.take() {
                waker.wake()
            }
        });
        TimerFuture(shared)
    }
}
impl Future for TimerFuture {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let mut state = self.0.lock().unwrap();
        if state.done {
            Poll::Ready(())
        } else {
            state.waker = Some(cx.waker().clone());
            Poll::Pending
        }
    }
}
struct Flag(AtomicUsize);
impl Wake for Flag {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Ordering::SeqCst);
    }
}
fn depth(n: u32) -> Pin<Box<dyn Future<Output = u32> + Send>> {
    Box::pin(async move { if n == 0 { 0 } else { 1 + depth(n - 1).await } })
}
fn main() {
    let flag = Arc::new(Flag(AtomicUsize::new(0)));
    let waker = Waker::from(flag.clone());
    let start = Instant::now();
    let mut job = pin!(async {
        TimerFuture::new(Duration::from_millis(200)).await;
        depth(3).await
    });
    let answer = loop {
        if let Poll::Ready(n) = job.as_mut().poll(&mut Context::from_waker(&waker)) {
            break n;
        }
        println!("pending with {} owners", Arc::strong_count(&flag));
        while flag.0.swap(0, Ordering::SeqCst) == 0 {
            thread::sleep(Duration::from_millis(5))
        }
    };
    println!("{answer} {}", start.elapsed() >= Duration::from_millis(200));
}
