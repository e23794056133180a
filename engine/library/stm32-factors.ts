import { names } from '../machine/board/chips/names';

// The dividers and multipliers of each STM32 clock tree, as Rust. The real HAL has them from its register crate.

/** The names of a type's values, and the register bits of the first one if the others' follow it one by one. */
type Factors = [list: string, firstBits?: number];

const divisors = (list: string): string => list.replace(/\S+/g, 'DIV$&');
const EVEN: Factors = [divisors('2 4 6 8'), 0];
const HALVES: Factors = ['DIV{1..2}', 0];
const POWERS: Factors = [divisors('1 2 4 8 16 32 64 128'), 0];

const BUSES: Record<string, Factors> = {
  AHBPrescaler: [divisors('1 2 4 8 16 64 128 256 512')],
  APBPrescaler: [divisors('1 2 4 8 16')],
};

const F0: Record<string, Factors> = { PllPreDiv: ['DIV{1..16}', 0], PllMul: ['MUL{2..16}', 0] };
const F4: Record<string, Factors> = {
  PllPreDiv: ['DIV{2..63}', 2],
  PllMul: ['MUL{50..432}', 50],
  PllPDiv: EVEN,
  PllQDiv: ['DIV{2..15}', 2],
  PllRDiv: ['DIV{2..7}', 2],
};
const G0: Record<string, Factors> = {
  PllPreDiv: ['DIV{1..8}', 0],
  PllPDiv: ['DIV{2..32}', 1],
  PllQDiv: ['DIV{2..8}', 1],
  PllRDiv: ['DIV{2..8}', 1],
};
const G4: Record<string, Factors> = {
  PllPreDiv: ['DIV{1..16}', 0],
  PllMul: ['MUL{8..127}', 8],
  PllPDiv: ['DIV{2..31}', 2],
  PllQDiv: EVEN,
  PllRDiv: EVEN,
};
const U5: Record<string, Factors> = {
  PllPreDiv: ['DIV{1..16}', 0],
  PllMul: ['MUL{4..512}', 3],
  PllDiv: ['DIV{1..128}', 0],
};
const H7: Record<string, Factors> = {
  ...U5,
  PllPreDiv: ['DIV{1..62}', 1],
  HSIPrescaler: [divisors('1 2 4 8'), 0],
};

/** By the `cfg` of the parts that have them. */
const TREES: Record<string, Record<string, Factors>> = {
  stm32c0: { HsiSysDiv: POWERS, HsiKerDiv: ['DIV{1..8}', 0] },
  stm32f0: F0,
  'any(rcc_f1, rcc_f100)': { ...F0, PllPreDiv: HALVES, ADCPrescaler: EVEN },
  rcc_f1cl: { ...F0, PllMul: ['MUL{4..9}', 2], Pll2Mul: ['MUL{8..14} MUL16 MUL20'], ADCPrescaler: EVEN },
  stm32f2: { ...F4, PllMul: ['MUL{192..432}', 192] },
  stm32f3: { ...F0, AdcPllPrescaler: [divisors('1 2 4 6 8 10 12 16 32 64 128 256'), 16] },
  'any(stm32f4, stm32f7)': F4,
  stm32g0: { ...G0, PllMul: ['MUL{8..86}', 8], HsiSysDiv: POWERS },
  'any(stm32g4, rcc_l4plus, stm32l5)': G4,
  'any(stm32h5, stm32h7)': H7,
  stm32h7rs: { ...H7, PllPreDiv: ['DIV{1..63}', 1], PllMul: ['MUL{8..420}', 7], PllDivSt: ['DIV{1..8}', 0] },
  'any(stm32l0, stm32l1)': {
    PllMul: ['MUL3 MUL4 MUL6 MUL8 MUL12 MUL16 MUL24 MUL32 MUL48', 0],
    PllDiv: ['DIV{2..4}', 1],
  },
  rcc_l4: { ...G4, PllPreDiv: ['DIV{1..8}', 0] },
  stm32u0: { ...G0, PllMul: ['MUL{4..127}', 4] },
  stm32u3: {},
  stm32u5: U5,
  'any(stm32wb, stm32wl)': {
    AHBPrescaler: [divisors('{1..6} 8 10 16 32 64 128 256 512')],
    HsePrescaler: HALVES,
    PllPreDiv: ['DIV{1..8}', 0],
    PllMul: ['MUL{6..127}', 6],
    PllPDiv: ['DIV{2..31}', 1],
    PllQDiv: ['DIV{2..7}', 1],
    PllRDiv: ['DIV{2..7}', 1],
  },
  stm32wba: {
    ...U5,
    PllPreDiv: ['DIV{1..8}', 0],
    HsePrescaler: HALVES,
    AHB5Prescaler: [divisors('{1..4} 6')],
  },
};

function factorType(type: string, [list, firstBits]: Factors): string {
  const values = names(list);
  const factors = values.map((name) => name.slice('DIV'.length));
  const bits = type === 'PllMul' && values.length > 256 - (firstBits ?? 0) ? 'u16' : 'u8';
  const fromBits = `
    impl ${type} {
      /// The value that these bits of the register stand for.
      pub const fn from_bits(bits: ${bits}) -> Self { Self([${factors.join(', ')}][bits as usize - ${firstBits}]) }
    }
    impl From<${bits}> for ${type} { fn from(bits: ${bits}) -> Self { Self::from_bits(bits) } }`;
  return `
    /// A ${values[0].startsWith('MUL') ? 'multiplier' : 'divider'} in the clock tree.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct ${type}(pub(crate) u32);
    impl ${type} { ${values.map((name, index) => `pub const ${name}: Self = Self(${factors[index]});`).join(' ')} }
    ${firstBits === undefined ? '' : fromBits}`;
}

const FOLDER = './embassy_stm32/rcc/tree/factors';
const trees = Object.entries(TREES);

/** A file for each tree, so that only the part's own is ever made. */
export const FACTOR_SOURCES: Record<string, () => string> = Object.fromEntries([
  [
    `${FOLDER}.rs`,
    () =>
      trees
        .map(([cfg], id) => `#[cfg(${cfg})] mod tree${id}; #[cfg(${cfg})] pub use tree${id}::*;`)
        .join('\n'),
  ],
  ...trees.map(([, types], id) => [
    `${FOLDER}/tree${id}.rs`,
    () =>
      Object.entries({ ...BUSES, ...types })
        .map(([type, factors]) => factorType(type, factors))
        .join('\n'),
  ]),
]);
