//! A command shell with an FnvIndexMap and an error type.
#![no_std]
#![no_main]
use core::fmt::Write;
use core::str::FromStr;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use heapless::{String, Vec, index_map::FnvIndexMap};
use {defmt_rtt as _, panic_probe as _};
#[derive(Debug, Clone, PartialEq)]
enum Cmd {
    Set(String<8>, i32),
    Get(String<8>),
    List,
}
#[derive(Debug)]
enum Error {
    Empty,
    Long,
    Num(core::num::ParseIntError),
    Unknown(char),
}
impl From<core::num::ParseIntError> for Error {
    fn from(e: core::num::ParseIntError) -> Self {
        Error::Num(e)
    }
}
impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        match self {
            Self::Num(e) => write!(f, "number: {e}"),
            o => write!(f, "{o:?}"),
        }
    }
}
impl core::error::Error for Error {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        match self {
            Self::Num(e) => Some(e),
            _ => None,
        }
    }
}
impl FromStr for Cmd {
    type Err = Error;
    fn from_str(s: &str) -> Result<Self, Error> {
        let words: Vec<&str, 4> = s.trim().split_ascii_whitespace().take(4).collect();
        Ok(match words.as_slice() {
            [] => return Err(Error::Empty),
            [c, k, v] if c.eq_ignore_ascii_case("set") => Cmd::Set(
                (*k).try_into().map_err(|_| Error::Long)?,
                v.strip_prefix("0x").map_or_else(|| v.parse(), |h| i32::from_str_radix(h, 16))?,
            ),
            ["get", k] => Cmd::Get(String::from_str(k).or(Err(Error::Long))?),
            ["list", ..] => Cmd::List,
            [w, ..] => Err(Error::Unknown(w.chars().next().unwrap_or_default()))?,
        })
    }
}
#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let mut vars: FnvIndexMap<String<8>, i32, 4> = FnvIndexMap::new();
    for line in "SET a 5\r\nset bb 0x1f\nset c x\n\nget a\nget waytoolongname\nlist\n¿que".lines() {
        let mut out = String::<64>::new();
        match line.parse() {
            Ok(Cmd::Set(k, v)) => write!(out, "{:?}", vars.insert(k, v)),
            Ok(Cmd::Get(k)) => write!(out, "{k:>4}={:+05}", vars.get(&k).copied().unwrap_or(-1)),
            Ok(Cmd::List) => vars.iter().try_for_each(|(k, v)| write!(out, "{k}:{v:#x};")),
            Err(e) => write!(out, "{e}"),
        }
        .unwrap();
        info!("{}", out.as_str());
    }
    let s: String<16> = heapless::format!("{}-{}", 1, 2).unwrap();
    info!("{}", s);
}
