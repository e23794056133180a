import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../machine/settings';
import { compile } from './compile';
import { compileText, outputOf } from '../compiler/run.testing';

function codesOf(source) {
  return compileText(source).diagnostics.map(({ severity, message }) => `${severity} ${message.code}`);
}

test('the program’s own code runs in a clock setting that is not simulated', () => {
  const source = `
    use embassy_stm32::{rcc::*, time::Hertz};
    fn crystal() -> Hertz { println!("crystal"); Hertz(8_000_000) }
    fn main() {
      let mut config = embassy_stm32::Config::default();
      config.rcc.hse = Some(Hse { freq: crystal(), mode: HseMode::Bypass });
      config.rcc.ls = LsConfig::default_lse();
      let _pll = Pll { mul: defmt::unwrap!(PllMul::try_from(240)), divp: PllPDiv::try_from(2).unwrap(), prediv: { println!("pll"); 2 } };
    }`;
  expect(outputOf(source, { cpuHz: 4_000_000, timeDriver: 'alarm' }).text).toBe('crystal\npll\n');
});

test('a long unstable sort stops where the order of equal values would show', () => {
  const sorted = (key) =>
    outputOf(`fn main() {
      let mut pairs: [(usize, usize); 30] = core::array::from_fn(|index| (index % 3, index % 6));
      pairs.sort_unstable_by_key(|pair| ${key});
      println!("{:?}", pairs[29]);
    }`);
  expect(sorted('*pair').text).toBe('(2, 5)\n');
  expect(sorted('pair.0').halt).toMatchObject({ kind: 'unsupported', line: 3 });
});

test('a panic handler is told that it is never called', () => {
  const source = '#[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} } fn main() {}';
  expect(codesOf(source)).toEqual(['note panicHandler']);
});

test('a missing crate is named once', () => {
  expect(codesOf('use ssd1306::A; use ssd1306::B; fn main() {}')).toEqual(['unsupported missingCrate']);
});

test('a fault of the compiler’s own is a diagnostic, and the next program is unharmed', () => {
  const { firmware, diagnostics } = compile('fn main() {}', { ...DEFAULT_SETTINGS, features: null });
  expect(firmware).toBeNull();
  expect(diagnostics.map(({ message }) => message.code)).toEqual(['internalFault']);
  expect(outputOf('fn main() { println!("well") }').text).toBe('well\n');
});

// The texts and the exit code are those of the same program under rustc.
test('a `main` that returns an error prints it', () => {
  expect(outputOf('fn main() -> Result<(), String> { Err("bad".to_string()) }')).toEqual({
    text: 'Error: "bad"\n',
    halt: { kind: 'exit', code: 1 },
  });
});

test('a program without `std` has no `Box` until it imports one, as with rustc', () => {
  expect(codesOf('#![no_std] fn main() { let _ = Box::new(1); }')).toEqual(['error unknownName']);
});

test('a full heap stops the run at its line', () => {
  const { halt } = outputOf('fn main() {\n loop { Vec::<u8>::with_capacity(999).leak(); } }');
  expect(halt).toMatchObject({ kind: 'unsupported', line: 2, message: { code: 'heapFull' } });
});

test('a flood of long messages stops the run', () => {
  const { halt } = outputOf(`fn main() { loop { println!("${'x'.repeat(100_000)}") } }`);
  expect(halt).toMatchObject({ kind: 'fault', message: { code: 'logFlood' } });
});
