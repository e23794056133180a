//! Generic actors on channels.
#![no_std]
#![no_main]
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::{
    channel::{Channel, DynamicSender, TrySendError},
    lazy_lock::LazyLock,
    mutex::{Mutex, MutexGuard},
    pubsub::PubSubChannel,
    watch::Watch,
};
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};
type Raw = CriticalSectionRawMutex;
trait Actor {
    type Msg: 'static;
    const NAME: &str;
    async fn on(&mut self, m: Self::Msg) -> core::ops::ControlFlow<u8>;
}
async fn serve<A: Actor, const N: usize>(mut a: A, inbox: &Channel<Raw, A::Msg, N>) -> u8
where
    A::Msg: defmt::Format,
{
    loop {
        let m = inbox.receive().await;
        info!("{} {}", A::NAME, m);
        if let Some(c) = a.on(m).await.break_value() {
            return c;
        }
    }
}
struct Doubler(DynamicSender<'static, Option<u8>>);
struct Sum(u8);
impl Actor for Doubler {
    type Msg = u8;
    const NAME: &str = "double";
    async fn on(&mut self, m: u8) -> core::ops::ControlFlow<u8> {
        self.0.send(m.checked_mul(2)).await;
        core::ops::ControlFlow::Continue(())
    }
}
impl Actor for Sum {
    type Msg = Option<u8>;
    const NAME: &str = "sum";
    async fn on(&mut self, m: Option<u8>) -> core::ops::ControlFlow<u8> {
        match m {
            Some(n) => {
                self.0 += n;
                LEVEL.sender().send_if_modified(|v| v.replace(self.0) != Some(self.0));
                core::ops::ControlFlow::Continue(())
            }
            None => core::ops::ControlFlow::Break(self.0),
        }
    }
}
static A: Channel<Raw, u8, 1> = Channel::new();
static B: Channel<Raw, Option<u8>, 1> = Channel::new();
static LEVEL: Watch<Raw, u8, 1> = Watch::new();
static CFG: LazyLock<Mutex<Raw, (u8, u8)>> = LazyLock::new(|| Mutex::new((1, 2)));
#[embassy_executor::task]
async fn d() {
    serve(Doubler(B.sender().into()), &A).await;
}
#[embassy_executor::task]
async fn s() {
    info!("total {}", serve(Sum(0), &B).await)
}
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(d().unwrap());
    spawner.spawn(s().unwrap());
    for n in [1, 2, 3] {
        if let Err(TrySendError::Full(n)) = A.try_send(n) {
            A.send(n).await
        }
    }
    info!("{}", LEVEL.receiver().unwrap().changed_and(|v| *v > 10).await);
    let n = MutexGuard::map(CFG.get().lock().await, |c| &mut c.1);
    A.send(*n * 100).await;
}
