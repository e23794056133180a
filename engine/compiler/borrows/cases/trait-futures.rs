#![allow(unused)]

trait Job {
    async fn run(&self);
    fn run_anywhere(&self) -> impl Future<Output = ()> + Send;
}
impl Job for u8 {
    async fn run(&self) {}
    async fn run_anywhere(&self) {}
}
impl Job for u16 {
    async fn run(&self) { let _shared = std::rc::Rc::new(1); 1u8.run().await }
    async fn run_anywhere(&self) {}
}
fn send(_: impl Future + Send) {}

fn generic<J: Job + Send + Sync>(job: J) { send(async move { job.run().await }) } //~ futureNotSend
fn promised<J: Job + Send + Sync>(job: J) { send(async move { job.run_anywhere().await }) }
fn known(job: u8) { send(async move { job.run().await }) }
fn known_to_keep(job: u16) { send(async move { job.run().await }) } //~ futureNotSend

fn main() {}
