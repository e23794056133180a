//! Addresses as text, by RFC 4291 and RFC 5952.

use super::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};
use crate::fmt::{self, Buffer, Debug, Display, Formatter, Write};
use crate::str::FromStr;

/// Says that a text is no address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AddrParseError(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Ip,
    Ipv4,
    Ipv6,
    Socket,
    SocketV4,
    SocketV6,
}

impl Display for AddrParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = match self.0 {
            Kind::Ip => "IP",
            Kind::Ipv4 => "IPv4",
            Kind::Ipv6 => "IPv6",
            Kind::Socket => "socket",
            Kind::SocketV4 => "IPv4 socket",
            Kind::SocketV6 => "IPv6 socket",
        };
        write!(f, "invalid {} address syntax", kind)
    }
}
impl crate::error::Error for AddrParseError {}

trait Address: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self, out: &mut dyn Write) -> fmt::Result;
}

/// Without a sign.
fn decimal<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

impl Address for Ipv4Addr {
    fn read(text: &str) -> Option<Self> {
        let mut parts =
            text.splitn(4, '.').map(|part| decimal(part).filter(|_| part.len() == 1 || !part.starts_with('0')));
        Some(Self::new(parts.next()??, parts.next()??, parts.next()??, parts.next()??))
    }
    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        let [a, b, c, d] = self.octets();
        write!(out, "{}.{}.{}.{}", a, b, c, d)
    }
}

/// The groups as one number, and their count of bits. At the address's end, the last two may be written as in version 4.
fn read_groups(text: &str, is_end: bool) -> Option<(u128, u32)> {
    let (mut value, mut bits): (u128, u32) = (0, 0);
    let mut parts = text.split(':').filter(|_| !text.is_empty()).peekable();
    while let Some(part) = parts.next() {
        let (group, width) = match Ipv4Addr::read(part) {
            Some(address) if is_end && parts.peek().is_none() => (address.to_bits(), 32),
            _ if part.len() > 4 || part.starts_with('+') => return None,
            _ => (u32::from_str_radix(part, 16).ok()?, 16),
        };
        (value, bits) = (value << width | group as u128, bits + width);
    }
    Some((value, bits))
}

fn write_groups(groups: &[u16], out: &mut dyn Write) -> fmt::Result {
    groups
        .iter()
        .enumerate()
        .try_for_each(|(index, group)| write!(out, "{}{:x}", if index > 0 { ":" } else { "" }, group))
}

impl Address for Ipv6Addr {
    fn read(text: &str) -> Option<Self> {
        let Some((head, tail)) = text.split_once("::") else {
            return read_groups(text, true).filter(|groups| groups.1 == 128).map(|groups| Self::from_bits(groups.0));
        };
        let (head, tail) = (read_groups(head, false)?, read_groups(tail, true)?);
        (head.1 + tail.1 < 128).then(|| Self::from_bits(head.0.unbounded_shl(128 - head.1) | tail.0))
    }
    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        if let Some(address) = self.to_ipv4_mapped() {
            return write!(out, "::ffff:{}", address);
        }
        let groups = self.segments();
        let zeros_at = |start: usize| groups[start..].iter().take_while(|group| **group == 0).count();
        let start = (0..8).rev().max_by_key(|start| zeros_at(*start)).unwrap();
        if zeros_at(start) < 2 {
            return write_groups(&groups, out);
        }
        write_groups(&groups[..start], out)?;
        out.write_str("::")?;
        write_groups(&groups[start + zeros_at(start)..], out)
    }
}

impl Address for SocketAddrV4 {
    fn read(text: &str) -> Option<Self> {
        let (host, port) = text.split_once(':')?;
        Some(Self::new(Address::read(host)?, decimal(port)?))
    }
    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        write!(out, "{}:{}", self.ip(), self.port())
    }
}

impl Address for SocketAddrV6 {
    fn read(text: &str) -> Option<Self> {
        let (host, port) = text.strip_prefix('[')?.split_once("]:")?;
        let (host, scope) = host.split_once('%').unwrap_or((host, "0"));
        Some(Self::new(Address::read(host)?, decimal(port)?, 0, decimal(scope)?))
    }
    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        match self.scope_id() {
            0 => write!(out, "[{}]:{}", self.ip(), self.port()),
            scope => write!(out, "[{}%{}]:{}", self.ip(), scope, self.port()),
        }
    }
}

macro_rules! of_either_version {
    ($($Address:ident)*) => {$(
        impl Address for $Address {
            fn read(text: &str) -> Option<Self> {
                Address::read(text).map(Self::V4).or_else(|| Address::read(text).map(Self::V6))
            }
            fn write(&self, out: &mut dyn Write) -> fmt::Result {
                match self {
                    Self::V4(address) => address.write(out),
                    Self::V6(address) => address.write(out),
                }
            }
        }
    )*};
}
of_either_version!(IpAddr SocketAddr);

fn show(address: &impl Address, f: &mut Formatter<'_>) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return address.write(f);
    }
    let mut buffer = Buffer::<58>::new();
    address.write(&mut buffer)?;
    f.pad(buffer.text())
}

macro_rules! addresses {
    ($($Address:ident $kind:ident)*) => {$(
        impl FromStr for $Address {
            type Err = AddrParseError;
            fn from_str(text: &str) -> Result<Self, AddrParseError> {
                Address::read(text).ok_or(AddrParseError(Kind::$kind))
            }
        }
        impl Display for $Address {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                show(self, f)
            }
        }
        impl Debug for $Address {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                show(self, f)
            }
        }
    )*};
}
addresses!(IpAddr Ip Ipv4Addr Ipv4 Ipv6Addr Ipv6 SocketAddr Socket SocketAddrV4 SocketV4 SocketAddrV6 SocketV6);
