/** Arithmetic, comparisons and casts of every width, on constants and on values in every kind of place. */
import { Dice } from '../random/dice';
import type { Family } from './family';
import { block, indent } from './text';

const INTEGERS = ['u8', 'i8', 'u16', 'i16', 'u32', 'i32', 'u64', 'i64', 'u128', 'i128', 'usize', 'isize'];
const FLOATS = ['f32', 'f64'];
const CHECKED = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'rem' };

const bitsOf = (type: string): number => Number(type.slice(1)) || 32;

function literal(dice: Dice, type: string): string {
  if (type.startsWith('f')) {
    const special = ['MAX', 'MIN_POSITIVE', 'INFINITY', 'NEG_INFINITY', 'NAN', 'EPSILON'].map((name) => `${type}::${name}`);
    const plain = ['0.0', '-0.0', '0.1', '-1.5', '255.9', '-128.5', '16777217.0', '4294967296.0', '9.3e18', '-1e30', `${dice.between(0, 99999)}.37`];
    return dice.chance(0.2) ? dice.pick(special) : `(${dice.pick(plain)}${type})`;
  }
  const bits = bitsOf(type);
  const power = 2n ** BigInt(dice.pick([dice.between(0, bits), bits - 1, bits, 0, 1, 53]));
  const scattered = dice.several(1, 4, () => BigInt(dice.between(0, 2 ** 32 - 1))).reduce((sum, word) => (sum << 32n) | word);
  const value = dice.pick([power + BigInt(dice.between(-2, 1)), -power, BigInt(dice.between(-3, 9)), scattered]);
  return `(${(type.startsWith('i') ? BigInt.asIntN : BigInt.asUintN)(bits, value)}${type})`;
}

class Numbers {
  readonly lines: string[] = [];
  private readonly variables: { name: string; type: string }[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly types: string[],
  ) {}

  /** The same number, by a way that the compiler treats differently. It can be evaluated twice. */
  private operand(type: string): string {
    const { dice } = this;
    const known = this.variables.filter((variable) => variable.type === type);
    if (dice.chance(0.2)) return `(${this.operand(dice.pick(this.types))} as ${type})`;
    const text = known.length > 0 && dice.chance(0.6) ? dice.pick(known).name : literal(dice, type);
    const ways = [`id(${text})`, `(id(1u8), ${text}, id(-1i8)).1`, `[${text}; 3][id(2)]`, `(*id(&${text}))`, `({ id(&Packed(1, ${text})).1 })`];
    return dice.chance(0.5) ? text : dice.pick(text.startsWith('v') ? ways : [...ways, `(const { ${text} })`]);
  }

  private integer(type: string, mayPanic: boolean): string {
    const { dice } = this;
    const [a, b] = [this.operand(type), this.operand(type)];
    const [operator, name] = dice.pick(Object.entries(CHECKED));
    const computed = dice.pick([`${a} ${operator} ${b}`, `{ let mut n = (7u8, ${a}); n.1 ${operator}= ${b}; n.1 }`, `&${a} ${operator} ${b}`]);
    const amountType = dice.pick(INTEGERS);
    const amount = `${dice.pick(['', 'id'])}(${dice.between(0, Math.min(127, bitsOf(type) - Number(!mayPanic)))}${amountType})`;
    const unbounded = dice.pick(['add', 'sub', 'mul']);
    if (mayPanic) return dice.pick([computed, computed, `${a} << ${this.operand(amountType)}`, type.startsWith('i') ? `-${a}` : computed]);
    return dice.pick([
      `if ${a}.checked_${name}(${b}).is_some() { ${computed} } else { ${a} }`,
      `if ${a}.checked_${name}(${b}).is_some() { ${computed} } else { ${b} }`,
      `${a}.${dice.pick(['wrapping', 'saturating'])}_${unbounded}(${b})`,
      `{ let (n, flag) = ${a}.overflowing_${unbounded}(${b}); n ^ flag as ${type} }`,
      `${a} ${dice.pick(['&', '|', '^'])} ${dice.pick(['', '!'])}${b}`,
      `${a} ${dice.pick(['<<', '>>'])} ${amount}`,
      `${a}.${dice.pick(['wrapping_shl', 'wrapping_shr', 'rotate_left', 'rotate_right'])}(${this.operand('u32')})`,
      `${a}.${dice.pick(['count_ones', 'leading_zeros', 'trailing_zeros', 'swap_bytes', 'wrapping_neg'])}() as ${type}`,
      `${type}::from_${dice.pick(['le', 'be'])}_bytes(${a}.to_le_bytes())`,
      `${type}::try_from(${this.operand(dice.pick(INTEGERS))}).unwrap_or(${a})`,
      `match ${a} { ${literal(dice, type).slice(1, -1)} => 1, ..=${literal(dice, type).slice(1, -1)} => 2, _ => 3 }`,
      `${dice.pick([`Level::Low`, 'id(Level::High)', "id('中')", `(${a} as u8 as char)`])} as ${type}`,
    ]);
  }

  private expression(type: string, mayPanic: boolean): string {
    const { dice, types } = this;
    const other = dice.pick(types);
    if (!mayPanic && dice.chance(0.25)) return `${this.operand(other)} as ${dice.pick(types)} as ${type}`;
    if (!mayPanic && dice.chance(0.15))
      return `(${this.operand(other)} ${dice.pick(['==', '!=', '<', '<=', '>', '>='])} ${this.operand(other)}) as u8 as ${type}`;
    if (!type.startsWith('f')) return this.integer(type, mayPanic);
    return `${dice.pick(['', '-'])}${this.operand(type)} ${dice.pick(Object.keys(CHECKED))} ${this.operand(type)}`;
  }

  add(mayPanic: boolean): void {
    const type = this.dice.pick(this.types);
    const name = `v${this.variables.length}`;
    this.lines.push(`let ${name}: ${type} = ${this.expression(type, mayPanic)}; show(${this.variables.length}, ${name});`);
    this.variables.push({ name, type });
  }
}

function generate(seed: number): string {
  const dice = new Dice(seed);
  const numbers = new Numbers(dice, dice.several(3, 4, () => dice.pick([...INTEGERS, ...FLOATS])));
  for (let count = 0; count < 40; count++) numbers.add(count >= 38);
  return indent([`pub fn run() ${block(numbers.lines)}`]);
}

export const numbers: Family = {
  judged: 'run',
  prelude: `fn id<T>(value: T) -> T { value }
fn show(label: u32, value: impl core::fmt::Debug) { println!("v{label} = {value:?}") }
#[repr(C, packed)]
struct Packed<T>(u8, T);
enum Level { Low = -200, High = 70_000 }`,
  generate,
  recorded: 25,
};
