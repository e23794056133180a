//! The calls into the kernel, which `std::thread` shares.

use core::intrinsics::{self, shared_access};

use crate::Semaphore;

/// What the kernel stands for.
#[derive(Clone, Copy)]
pub enum Model {
    Rtos,
    Os,
}

/// What lies at the bottom of a thread's stack.
struct Packet<F, T> {
    body: Option<F>,
    result: Option<T>,
}

fn entry<F: FnOnce() -> T, T>(packet: *mut ()) {
    let packet = unsafe { &mut *(packet as *mut Packet<F, T>) };
    packet.result = Some(packet.body.take().unwrap()());
}

/// Makes a thread ready. Gives its number, and the place where it will leave its result.
pub fn spawn<F: FnOnce() -> T, T>(model: Model, name: &str, priority: u8, body: F) -> (u32, *mut Option<T>) {
    let thread = add_thread(model, name, priority);
    let packet = stack_of(thread) as *mut Packet<F, T>;
    intrinsics::write(packet, Packet { body: Some(body), result: None });
    launch(thread, entry::<F, T>, intrinsics::offset(packet, 1) as *const ());
    shared_access();
    (thread, unsafe { &raw mut (*packet).result })
}

/// Ends the thread that calls it.
pub fn exit(model: Model) -> ! {
    prepare_to_block(model);
    end_thread();
    shared_access();
    intrinsics::unreachable()
}

/// Blocks until a tick, unless that has come.
pub fn sleep_until(model: Model, tick: u64) {
    prepare_to_block(model);
    block_until(tick);
    shared_access()
}

/// Blocks until a thread has ended.
pub fn join(thread: u32) {
    prepare_to_block(Model::Os);
    block_until_ended(thread);
    shared_access()
}

/// Goes behind the other ready threads of the same priority.
pub fn yield_now() {
    yield_thread();
    shared_access()
}

/// Ends the run unless the caller is a thread that can be switched away from.
#[native]
pub fn prepare_to_block(model: Model);
/// Marks this thread as waiting for the semaphore.
#[native]
pub fn block_on_semaphore(semaphore: &Semaphore);
/// Wakes one thread that waits for the semaphore.
#[native]
pub fn notify_semaphore(semaphore: &Semaphore);
/// Whether a thread has ended.
#[native]
pub fn has_ended(thread: u32) -> bool;

#[native]
fn add_thread(model: Model, name: &str, priority: u8) -> u32;
#[native]
fn stack_of(thread: u32) -> *mut ();
#[native]
fn launch(thread: u32, entry: fn(*mut ()), packet_end: *const ());
#[native]
fn end_thread();
#[native]
fn block_until(tick: u64);
#[native]
fn block_until_ended(thread: u32);
#[native]
fn yield_thread();
