//! The addresses of ports.

use super::{IpAddr, Ipv4Addr, Ipv6Addr};

/// A host of either version, and a port.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SocketAddr {
    V4(SocketAddrV4),
    V6(SocketAddrV6),
}

/// A host of version 4, and a port.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketAddrV4 {
    ip: Ipv4Addr,
    port: u16,
}

/// A host of version 6, and a port.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketAddrV6 {
    ip: Ipv6Addr,
    port: u16,
    flowinfo: u32,
    scope_id: u32,
}

macro_rules! fields {
    ($($(#[$help:meta])* $field:ident $set:ident $Type:ty;)*) => {$(
        $(#[$help])*
        pub const fn $field(&self) -> $Type {
            self.$field
        }
        /// Changes this part.
        pub const fn $set(&mut self, value: $Type) {
            self.$field = value
        }
    )*};
}

macro_rules! host_and_port {
    ($Host:ident) => {
        /// The host.
        pub const fn ip(&self) -> &$Host {
            &self.ip
        }
        /// Changes the host.
        pub const fn set_ip(&mut self, ip: $Host) {
            self.ip = ip
        }

        fields! {
            /// The port.
            port set_port u16;
        }
    };
}

impl SocketAddrV4 {
    /// A host and a port.
    pub const fn new(ip: Ipv4Addr, port: u16) -> Self {
        SocketAddrV4 { ip, port }
    }

    host_and_port!(Ipv4Addr);
}

impl SocketAddrV6 {
    /// A host and a port, with a flow and a scope.
    pub const fn new(ip: Ipv6Addr, port: u16, flowinfo: u32, scope_id: u32) -> Self {
        SocketAddrV6 { ip, port, flowinfo, scope_id }
    }

    host_and_port!(Ipv6Addr);
    fields! {
        /// The flow label and traffic class.
        flowinfo set_flowinfo u32;
        /// The zone in which the address holds.
        scope_id set_scope_id u32;
    }
}

impl SocketAddr {
    /// A host and a port.
    pub const fn new(ip: IpAddr, port: u16) -> Self {
        match ip {
            IpAddr::V4(ip) => Self::V4(SocketAddrV4::new(ip, port)),
            IpAddr::V6(ip) => Self::V6(SocketAddrV6::new(ip, port, 0, 0)),
        }
    }
    /// The host.
    pub const fn ip(&self) -> IpAddr {
        match self {
            Self::V4(address) => IpAddr::V4(address.ip),
            Self::V6(address) => IpAddr::V6(address.ip),
        }
    }
    /// Changes the host.
    pub const fn set_ip(&mut self, ip: IpAddr) {
        match (&mut *self, ip) {
            (Self::V6(address), IpAddr::V6(ip)) => address.ip = ip,
            _ => *self = Self::new(ip, self.port()),
        }
    }
    /// The port.
    pub const fn port(&self) -> u16 {
        match self {
            Self::V4(address) => address.port,
            Self::V6(address) => address.port,
        }
    }
    /// Changes the port.
    pub const fn set_port(&mut self, port: u16) {
        match self {
            Self::V4(address) => address.port = port,
            Self::V6(address) => address.port = port,
        }
    }
    /// Whether the host is of version 4.
    pub const fn is_ipv4(&self) -> bool {
        matches!(self, Self::V4(_))
    }
    /// Whether the host is of version 6.
    pub const fn is_ipv6(&self) -> bool {
        !self.is_ipv4()
    }
}

conversions! {
    SocketAddrV4 => SocketAddr, SocketAddr::V4;
    SocketAddrV6 => SocketAddr, SocketAddr::V6;
}
impl<I: Into<IpAddr>> From<(I, u16)> for SocketAddr {
    fn from((ip, port): (I, u16)) -> Self {
        Self::new(ip.into(), port)
    }
}
