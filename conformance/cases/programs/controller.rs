// embassy-playground 1 {"settings":{"tickHz":100,"timeDriver":"systick"}}
//! A control loop with fixed and floating point, shared state, a watchdog and an event enum.
#![no_std]
#![no_main]

use defmt::{Format, info, unwrap, warn};
use embassy_executor::Spawner;
use embassy_futures::select::{Either, select};
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::channel::Channel;
use embassy_sync::mutex::Mutex;
use embassy_sync::signal::Signal;
use embassy_time::{Duration, Instant, Ticker, Timer, with_timeout};
use {defmt_rtt as _, panic_probe as _};

#[derive(Clone, Copy, Default, Format)]
struct Pid {
    gains: (f32, f32),
    integral: f32,
}

impl Pid {
    fn step(&mut self, error: f32) -> f32 {
        let Self { gains: (p, i), integral } = self;
        *integral = (*integral + error).clamp(-50.0, 50.0);
        *p * error + *i * *integral
    }
}

#[derive(Clone, Format)]
enum Event {
    Target(i16),
    Stop,
}

type Shared<T> = Mutex<ThreadModeRawMutex, Option<T>>;

static EVENTS: Channel<ThreadModeRawMutex, Event, 4> = Channel::new();
static CONTROLLER: Shared<Pid> = Mutex::new(None);
static ALIVE: Signal<ThreadModeRawMutex, Instant> = Signal::new();

#[embassy_executor::task]
async fn control(shared: &'static Shared<Pid>) {
    let (mut level, mut target) = (0.0, 0);
    let mut ticker = Ticker::every(Duration::from_millis(20));
    loop {
        match select(EVENTS.receive(), ticker.next()).await {
            Either::First(Event::Target(new)) => target = new,
            Either::First(Event::Stop) => break,
            Either::Second(_) => {
                if let Some(pid) = shared.lock().await.as_mut() {
                    level += pid.step(target as f32 - level) / 2.;
                }
                info!("{} {=i32:#x}", level, (level * 256.0) as i32);
                ALIVE.signal(Instant::now());
            }
        }
    }
}

#[embassy_executor::task]
async fn watchdog() {
    let mut last = None;
    while let Ok(at) = with_timeout(Duration::from_millis(50), ALIVE.wait()).await {
        last = Some(at);
    }
    warn!("silent for {} ms", last.map_or(0, |at: Instant| at.elapsed().as_millis()));
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    CONTROLLER.lock().await.replace(Pid { gains: (0.8, 0.15), ..Pid::default() });
    spawner.spawn(unwrap!(control(&CONTROLLER)));
    spawner.spawn(watchdog().expect("watchdog"));
    for event in [Event::Target(100), Event::Target(-7), Event::Stop] {
        EVENTS.send(event).await;
        Timer::after_millis(50).await;
    }
    let pid = CONTROLLER.lock().await;
    info!("{}", *pid);
}
