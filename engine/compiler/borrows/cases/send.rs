#![allow(unused)]
use std::cell::{Cell, RefCell};
use std::error::Error;
use std::fmt::Debug;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Mutex;

fn send(_: impl Send) {}
fn sync(_: impl Sync) {}
async fn pause() {}

async fn keeps_rc() {
    let count = Rc::new(1);
    pause().await;
}

async fn ends_rc_first() {
    {
        let count = Rc::new(1);
    }
    let moved = Rc::new(1);
    drop(moved);
    pause().await;
}

async fn drops_borrowed_guard(lock: &Mutex<u8>) {
    let mut guard = lock.lock().unwrap();
    *guard += 1;
    drop(guard);
    pause().await;
}

async fn keeps<T>(value: T) {
    pause().await;
}

fn kept() { send(keeps_rc()); } //~ futureNotSend
fn nested() { send(async { keeps_rc().await }); } //~ futureNotSend
fn ended() { send(ends_rc_first()); }
fn guard(lock: &Mutex<u8>) { send(drops_borrowed_guard(lock)); } //~ futureNotSend
fn generic_kept() { send(keeps(Rc::new(1))); } //~ E0277
fn generic_free() { send(keeps(1)); }
fn unbounded<T>(value: T) { send(keeps(value)); } //~ futureNotSend
fn bounded<T: Send>(value: T) { send(keeps(value)); }
fn captured(cell: &Cell<u8>) { send(async move { cell.set(1) }); } //~ futureNotSend
fn owned_cell() { send(async { let cell = RefCell::new(1); pause().await; cell.take() }); }
fn shared_cell() { sync(async { let cell = RefCell::new(1); pause().await; cell.take() }); } //~ futureNotSync
fn scrutinee(lock: &Mutex<u8>) { send(async { match *lock.lock().unwrap() { _ => pause().await } }); } //~ futureNotSend
fn condition(lock: &Mutex<u8>) { send(async { if *lock.lock().unwrap() > 0 { pause().await } }); }
fn dead_pointer() { send(async { let pointer = &1 as *const i32; let _copy = pointer; pause().await }); }
fn formatted() { send(async { println!("{} {}", 1 + 1, async { 2 }.await); pause().await }); }
fn boxed() -> Pin<Box<dyn Future<Output = ()> + Send>> { Box::pin(keeps_rc()) } //~ futureNotSend
fn boxed_locally() -> Pin<Box<dyn Future<Output = ()>>> { Box::pin(keeps_rc()) }
fn recursive(n: u8) -> Pin<Box<dyn Future<Output = ()> + Send>> { Box::pin(async move { recursive(n - 1).await }) }
fn promised() -> impl Future<Output = ()> + Send { async { keeps_rc().await } } //~ futureNotSend

trait Job {
    fn run(&self) -> impl Future<Output = ()> + Send;
}
impl Job for u8 {
    async fn run(&self) { keeps_rc().await } //~ futureNotSend
}
impl Job for u16 {
    async fn run(&self) { pause().await }
}

trait Shared: Send + Sync {}
fn plain_dyn(value: Box<dyn Debug>) { send(value); } //~ E0277
fn send_dyn(value: Box<dyn Debug + Send>) { send(value); }
fn send_is_not_sync(value: &(dyn Debug + Send)) { send(value); } //~ E0277
fn by_supertrait(value: &dyn Shared) -> &(dyn Shared + Send) { send(value); value }
fn any_order(value: Box<dyn Sync + Debug + Send>) -> Box<dyn Debug + Send + Sync> { value }
fn shed(value: Box<dyn Debug + Send + Sync>) -> Box<dyn Debug> { value }
fn shed_pinned(value: Pin<Box<dyn Future<Output = ()> + Send>>) -> Pin<Box<dyn Future<Output = ()>>> { value }
fn gained(value: Box<dyn Debug>) -> Box<dyn Debug + Send> { value } //~ E0308
fn erased() -> Box<dyn Debug + Send> { Box::new(Rc::new(1)) } //~ E0277
fn error(text: &str) -> Result<u8, Box<dyn Error + Send + Sync>> { text.parse::<u8>()?; Err(text.into()) }
fn unpin(future: &mut dyn Future<Output = ()>) { let _ = Pin::new(future); } //~ E0277
static HOOK: &dyn Fn() = &|| (); //~ E0277
static SHARED_HOOK: &(dyn Fn() + Sync) = &|| ();
