//! The addresses of the Internet Protocol.

macro_rules! conversions {
    ($($From:ty => $To:ty, $convert:expr;)*) => {$(
        impl From<$From> for $To {
            fn from(value: $From) -> $To {
                ($convert)(value)
            }
        }
    )*};
}

mod ip;
mod socket;
mod text;

pub use self::ip::{IpAddr, Ipv4Addr, Ipv6Addr};
pub use self::socket::{SocketAddr, SocketAddrV4, SocketAddrV6};
pub use self::text::AddrParseError;
