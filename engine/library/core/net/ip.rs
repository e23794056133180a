//! The addresses of hosts.

use crate::cmp::Ordering;
use crate::hash::{Hash, Hasher};
use crate::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// An address of either version.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum IpAddr {
    V4(Ipv4Addr),
    V6(Ipv6Addr),
}

macro_rules! address {
    ($(#[$help:meta])* $Address:ident $Variant:ident $bits:ident $bytes:literal) => {
        $(#[$help])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $Address {
            octets: [u8; $bytes],
        }

        impl $Address {
            /// The width in bits.
            pub const BITS: u32 = $bits::BITS;
            /// The address whose bits are all zero.
            pub const UNSPECIFIED: Self = Self::from_bits(0);

            /// The address as one number.
            pub const fn to_bits(self) -> $bits {
                $bits::from_be_bytes(self.octets)
            }
            /// The address that is this number.
            pub const fn from_bits(bits: $bits) -> Self {
                Self::from_octets(bits.to_be_bytes())
            }
            /// The bytes, in the order in which they are written.
            pub const fn octets(&self) -> [u8; $bytes] {
                self.octets
            }
            /// The address with these bytes.
            pub const fn from_octets(octets: [u8; $bytes]) -> Self {
                $Address { octets }
            }
            /// Whether all the bits are zero.
            pub const fn is_unspecified(&self) -> bool {
                self.to_bits() == 0
            }
        }

        conversions! {
            $bits => $Address, $Address::from_bits;
            $Address => $bits, $Address::to_bits;
            [u8; $bytes] => $Address, $Address::from_octets;
            [u8; $bytes] => IpAddr, |octets| IpAddr::$Variant($Address { octets });
            $Address => IpAddr, IpAddr::$Variant;
        }
        bit_operators!($Address: BitAnd bitand BitAndAssign bitand_assign BitOr bitor BitOrAssign bitor_assign);
        comparisons!($Address, IpAddr; IpAddr, $Address;);

        impl Not for $Address {
            type Output = Self;
            fn not(self) -> Self {
                Self::from_bits(!self.to_bits())
            }
        }
        impl Hash for $Address {
            fn hash<H: Hasher>(&self, state: &mut H) {
                $bits::from_ne_bytes(self.octets).hash(state)
            }
        }
    };
}

macro_rules! bit_operators {
    ($Address:ident: $($Trait:ident $method:ident $Assign:ident $assign:ident)*) => {$(
        impl $Trait for $Address {
            type Output = Self;
            fn $method(self, rhs: Self) -> Self {
                Self::from_bits(self.to_bits().$method(rhs.to_bits()))
            }
        }
        impl $Assign for $Address {
            fn $assign(&mut self, rhs: Self) {
                *self = $Trait::$method(*self, rhs)
            }
        }
    )*};
}

macro_rules! comparisons {
    ($($Left:ty, $Right:ty;)*) => {$(
        impl PartialEq<$Right> for $Left {
            fn eq(&self, other: &$Right) -> bool {
                IpAddr::from(*self) == IpAddr::from(*other)
            }
        }
        impl PartialOrd<$Right> for $Left {
            fn partial_cmp(&self, other: &$Right) -> Option<Ordering> {
                Some(IpAddr::from(*self).cmp(&IpAddr::from(*other)))
            }
        }
    )*};
}

address! {
    /// An address of version 4.
    Ipv4Addr V4 u32 4
}
address! {
    /// An address of version 6.
    Ipv6Addr V6 u128 16
}
conversions! {
    [u16; 8] => Ipv6Addr, Ipv6Addr::from_segments;
    [u16; 8] => IpAddr, |segments| IpAddr::V6(Ipv6Addr::from_segments(segments));
}

impl Ipv4Addr {
    /// 127.0.0.1.
    pub const LOCALHOST: Self = Self::new(127, 0, 0, 1);
    /// 255.255.255.255.
    pub const BROADCAST: Self = Self::new(255, 255, 255, 255);

    /// The address `a.b.c.d`.
    pub const fn new(a: u8, b: u8, c: u8, d: u8) -> Self {
        Ipv4Addr { octets: [a, b, c, d] }
    }
    /// Whether it is in 127.0.0.0/8.
    pub const fn is_loopback(&self) -> bool {
        self.octets[0] == 127
    }
    /// Whether it is in 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.
    pub const fn is_private(&self) -> bool {
        matches!(self.octets, [10, ..] | [172, 16..=31, ..] | [192, 168, ..])
    }
    /// Whether it is in 169.254.0.0/16.
    pub const fn is_link_local(&self) -> bool {
        matches!(self.octets, [169, 254, ..])
    }
    /// Whether it is in 224.0.0.0/4.
    pub const fn is_multicast(&self) -> bool {
        self.octets[0] >> 4 == 14
    }
    /// Whether it is `BROADCAST`.
    pub const fn is_broadcast(&self) -> bool {
        self.to_bits() == u32::MAX
    }
    /// Whether it is one of those that are kept for examples.
    pub const fn is_documentation(&self) -> bool {
        matches!(self.octets, [192, 0, 2, _] | [198, 51, 100, _] | [203, 0, 113, _])
    }
    /// The address `::a.b.c.d`.
    pub const fn to_ipv6_compatible(&self) -> Ipv6Addr {
        Ipv6Addr::from_bits(self.to_bits() as u128)
    }
    /// The address `::ffff:a.b.c.d`.
    pub const fn to_ipv6_mapped(&self) -> Ipv6Addr {
        Ipv6Addr::from_bits(0xffff << 32 | self.to_bits() as u128)
    }
}

impl Ipv6Addr {
    /// `::1`.
    pub const LOCALHOST: Self = Self::from_bits(1);

    /// The address `a:b:c:d:e:f:g:h`.
    pub const fn new(a: u16, b: u16, c: u16, d: u16, e: u16, f: u16, g: u16, h: u16) -> Self {
        Self::from_segments([a, b, c, d, e, f, g, h])
    }
    /// The eight groups.
    pub const fn segments(&self) -> [u16; 8] {
        crate::array::from_fn(|index| u16::from_be_bytes(self.octets.as_chunks().0[index]))
    }
    /// The address with these groups.
    pub const fn from_segments(segments: [u16; 8]) -> Self {
        Self::from_octets(crate::intrinsics::transmute(segments.map(u16::to_be_bytes)))
    }
    /// Whether it is `::1`.
    pub const fn is_loopback(&self) -> bool {
        self.to_bits() == 1
    }
    /// Whether it is in fc00::/7.
    pub const fn is_unique_local(&self) -> bool {
        self.octets[0] & 0xfe == 0xfc
    }
    /// Whether it is in fe80::/10.
    pub const fn is_unicast_link_local(&self) -> bool {
        self.segments()[0] & 0xffc0 == 0xfe80
    }
    /// Whether it is in ff00::/8.
    pub const fn is_multicast(&self) -> bool {
        self.octets[0] == 0xff
    }
    /// The `a.b.c.d` of `::ffff:a.b.c.d`.
    pub const fn to_ipv4_mapped(&self) -> Option<Ipv4Addr> {
        self.to_ipv4().filter(|_| self.octets[11] != 0)
    }
    /// The `a.b.c.d` of `::a.b.c.d` or `::ffff:a.b.c.d`.
    pub const fn to_ipv4(&self) -> Option<Ipv4Addr> {
        matches!(self.to_bits() >> 32, 0 | 0xffff).then_some(Ipv4Addr::from_bits(self.to_bits() as u32))
    }
    /// The address of version 4 that this maps, or else this.
    pub const fn to_canonical(&self) -> IpAddr {
        self.to_ipv4_mapped().map_or(IpAddr::V6(*self), IpAddr::V4)
    }
}

macro_rules! for_either {
    ($($(#[$help:meta])* $method:ident)*) => {$(
        $(#[$help])*
        pub const fn $method(&self) -> bool {
            match self {
                IpAddr::V4(address) => address.$method(),
                IpAddr::V6(address) => address.$method(),
            }
        }
    )*};
}

impl IpAddr {
    for_either! {
        /// Whether all the bits are zero.
        is_unspecified
        /// Whether it stands for the host itself.
        is_loopback
        /// Whether it stands for a group of hosts.
        is_multicast
    }

    /// Whether it is of version 4.
    pub const fn is_ipv4(&self) -> bool {
        matches!(self, IpAddr::V4(_))
    }
    /// Whether it is of version 6.
    pub const fn is_ipv6(&self) -> bool {
        !self.is_ipv4()
    }
    /// The address of version 4 that this maps, or else this.
    pub const fn to_canonical(&self) -> IpAddr {
        if let IpAddr::V6(address) = self { address.to_canonical() } else { *self }
    }
}
