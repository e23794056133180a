//! A driver with type-state, a generic bus, associated errors, a builder and a conversion table.
#![no_std]
#![no_main]

use core::convert::Infallible;
use core::marker::PhantomData;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

trait Bus {
    type Error: core::fmt::Debug;

    fn read<const N: usize>(&mut self, register: u8) -> impl Future<Output = Result<[u8; N], Self::Error>>;
}

impl<B: Bus + ?Sized> Bus for &mut B {
    type Error = B::Error;

    async fn read<const N: usize>(&mut self, register: u8) -> Result<[u8; N], B::Error> {
        (**self).read(register).await
    }
}

#[derive(Default)]
struct FakeBus {
    reads: u8,
}

impl Bus for FakeBus {
    type Error = Infallible;

    async fn read<const N: usize>(&mut self, register: u8) -> Result<[u8; N], Infallible> {
        Timer::after_millis(1).await;
        self.reads += 1;
        Ok(core::array::from_fn(|offset| register.wrapping_mul(self.reads) + offset as u8))
    }
}

struct Asleep;
struct Awake;

#[derive(Debug)]
enum Error<E> {
    Bus(E),
    WrongChip(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Range {
    G2,
    G8,
}

impl TryFrom<u8> for Range {
    type Error = u8;

    fn try_from(bits: u8) -> Result<Self, u8> {
        match bits & 0b11 {
            0 => Ok(Self::G2),
            2 => Ok(Self::G8),
            other => Err(other),
        }
    }
}

struct Sensor<B, State = Asleep> {
    bus: B,
    offset: i16,
    state: PhantomData<State>,
}

impl<B: Bus> Sensor<B> {
    const fn new(bus: B) -> Self {
        Sensor { bus, offset: 0, state: PhantomData }
    }

    fn offset(self, offset: impl Into<i16>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    async fn wake(mut self) -> Result<Sensor<B, Awake>, Error<B::Error>> {
        match self.bus.read(0x0f).await.map_err(Error::Bus)? {
            [0x0f] => Ok(Sensor { bus: self.bus, offset: self.offset, state: PhantomData }),
            [other] => Err(Error::WrongChip(other)),
        }
    }
}

impl<B: Bus> Sensor<B, Awake> {
    async fn sample(&mut self) -> Result<(Option<Range>, [i16; 2]), B::Error> {
        let [range, data @ ..] = self.bus.read::<5>(0x61).await?;
        let mut axes =
            data.chunks_exact(2).map(|pair| i16::from_be_bytes(pair.try_into().unwrap()) + self.offset);
        Ok((range.try_into().ok(), [(); 2].map(|()| axes.next().unwrap())))
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut bus = FakeBus::default();
    let mut sensor = Sensor::new(&mut bus).offset(-3_i8).wake().await.unwrap();
    for _ in 0..2 {
        let Ok(sample) = sensor.sample().await;
        log::info!("{sample:?}");
    }
    log::info!("{:?}", Sensor::new(bus).wake().await.err());
}
