use embassy_time_driver::TICK_HZ;

/// So many ticks last as long as so many units. The two are in lowest terms, which keeps products small.
#[derive(Clone, Copy)]
pub(crate) struct Unit {
    ticks: u64,
    units: u64,
}

pub(crate) const SECOND: Unit = Unit { ticks: TICK_HZ, units: 1 };
pub(crate) const MILLI: Unit = Unit::per_second(1_000);
pub(crate) const MICRO: Unit = Unit::per_second(1_000_000);
pub(crate) const NANO: Unit = Unit::per_second(1_000_000_000);

impl Unit {
    const fn per_second(units: u64) -> Unit {
        let (mut divisor, mut rest) = (TICK_HZ, units);
        while rest != 0 {
            let next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        Unit { ticks: TICK_HZ / divisor, units: units / divisor }
    }

    pub(crate) const fn count(self, ticks: u64) -> u64 {
        ticks * self.units / self.ticks
    }
    pub(crate) const fn floor(self, count: u64) -> u64 {
        count * self.ticks / self.units
    }
    pub(crate) const fn ceil(self, count: u64) -> u64 {
        (count * self.ticks + self.units - 1) / self.units
    }
    pub(crate) const fn fits(self, count: u64) -> bool {
        count <= u64::MAX / self.ticks
    }
}
