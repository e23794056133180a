// embassy-playground 1 {"settings":{"tickHz":10,"timeDriver":"systick"}}
//! A line protocol: bytes through a Pipe, a parser with lifetimes and `FromStr`, and replies through a Channel.
#![no_std]
#![no_main]

use core::fmt::Write as _;
use core::str::FromStr;
use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_sync::pipe::Pipe;
use heapless::{String, Vec};
use {defmt_rtt as _, panic_probe as _};

static INPUT: Pipe<CriticalSectionRawMutex, 8> = Pipe::new();
static REPLIES: Channel<CriticalSectionRawMutex, String<32>, 2> = Channel::new();

#[derive(Debug, Clone, Copy, PartialEq)]
enum Colour {
    Red = 1,
    Green = 2,
    Blue = 4,
}

#[derive(Debug)]
enum ParseError<'a> {
    Empty,
    Unknown(&'a str),
    Colour,
    Number(core::num::ParseIntError),
}

impl From<core::num::ParseIntError> for ParseError<'_> {
    fn from(error: core::num::ParseIntError) -> Self {
        Self::Number(error)
    }
}

impl FromStr for Colour {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        [("red", Self::Red), ("green", Self::Green), ("blue", Self::Blue)]
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text))
            .map(|&(_, colour)| colour)
            .ok_or(())
    }
}

#[derive(Debug)]
enum Command {
    Led { colour: Colour, on: bool },
    Sum(Vec<i16, 4>),
}

fn parse(line: &str) -> Result<Command, ParseError<'_>> {
    let mut words = line.split_ascii_whitespace();
    match words.next().ok_or(ParseError::Empty)? {
        "led" => {
            let colour = words.next().and_then(|word| word.parse().ok()).ok_or(ParseError::Colour)?;
            Ok(Command::Led { colour, on: words.next() == Some("on") })
        }
        "sum" => Ok(Command::Sum(words.take(4).map(str::parse).collect::<Result<_, _>>()?)),
        other => Err(ParseError::Unknown(other)),
    }
}

#[embassy_executor::task]
async fn shell() {
    let mut line = Vec::<u8, 24>::new();
    let mut leds = 0_u8;
    loop {
        let mut byte = [0];
        INPUT.read(&mut byte).await;
        if byte != *b"\n" {
            line.extend(byte);
            continue;
        }
        let mut reply = String::new();
        let _ = match parse(core::str::from_utf8(&line).unwrap_or_default()) {
            Ok(Command::Led { colour, on }) => {
                leds = if on { leds | colour as u8 } else { leds & !(colour as u8) };
                write!(reply, "{colour:?} {leds:03b}")
            }
            Ok(Command::Sum(terms)) => write!(reply, "{}", terms.iter().map(|&n| i32::from(n)).sum::<i32>()),
            Err(error) => write!(&mut reply, "{error:?}"),
        };
        REPLIES.send(reply).await;
        line.clear();
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(shell().unwrap());
    for line in "led BLUE on\nled pink\nsum 1 -20 300\nsum x\n\nhelp\n".split_inclusive('\n') {
        INPUT.write_all(line.as_bytes()).await;
        info!("{}", REPLIES.receive().await);
    }
}
