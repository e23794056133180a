/** Sizes, alignments, offsets and niches of structs, enums and unions that hold each other. */
import { Dice } from '../random/dice';
import type { Family } from './family';
import { block, indent } from './text';

interface Type {
  text: string;
  /** A constant of it. Null if it has no values. */
  value: string | null;
  /** A packed type cannot hold one with `repr(align)`. */
  isAligned?: boolean;
}

const LEAVES: Type[] = Object.entries({
  u8: '0',
  i16: '0',
  u32: '0',
  u64: '0',
  u128: '0',
  f32: '0.0',
  f64: '0.0',
  bool: 'true',
  char: "'a'",
  '()': '()',
  "&'static u8": '&0',
  "&'static str": '""',
  "&'static dyn Send": '&0',
  '*const u16': 'core::ptr::null()',
  '*const [u8]': '&[0u8] as &[u8]',
  '*const dyn Send': '&0u8 as &dyn Send',
  'fn()': 'nothing',
  'NonZeroU8': 'NonZeroU8::new(1).unwrap()',
  'NonZeroU32': 'NonZeroU32::new(1).unwrap()',
  'Ordering': 'Ordering::Less',
  'PhantomData<u64>': 'PhantomData',
  '[u32; 0]': '[]',
  '[u8; 3]': '[0; 3]',
  '[u8; 4]': '[0; 4]',
  'Infallible': null,
}).map(([text, value]) => ({ text, value }));

const allOf = (fields: Type[], make: (values: string[]) => string): string | null =>
  fields.every(({ value }) => value !== null) ? make(fields.map(({ value }) => value!)) : null;

class Layouts {
  readonly items: string[] = [];
  readonly facts: string[] = [];
  private readonly declared: Type[] = [];

  constructor(private readonly dice: Dice) {}

  private type(depth = 2): Type {
    const { dice, declared } = this;
    if (declared.length > 0 && dice.chance(0.25)) return dice.pick(declared);
    if (depth === 0 || dice.chance(0.7)) return dice.pick(dice.chance(0.3) ? [LEAVES[0], LEAVES[1], LEAVES[7]] : LEAVES);
    const [a, b] = [this.type(depth - 1), this.type(depth - 1)];
    const wrapped = (name: string): Type => ({ text: `${name}<${a.text}>`, value: allOf([a], ([value]) => `${name}::new(${value})`) });
    const type = dice.pick([
      { text: `Option<${a.text}>`, value: 'None' },
      { text: `Option<${a.text}>`, value: 'None' },
      { text: `Result<${a.text}, ${b.text}>`, value: allOf([a], ([value]) => `Ok(${value})`) },
      { text: `(${a.text}, ${b.text})`, value: allOf([a, b], (values) => `(${values.join(', ')})`) },
      { text: `[${a.text}; 2]`, value: allOf([a, a], (values) => `[${values.join(', ')}]`) },
      wrapped(dice.pick(['Cell', 'MaybeUninit', 'ManuallyDrop'])),
    ]);
    return { ...type, isAligned: a.isAligned || b.isAligned };
  }

  private measure(name: string): void {
    const sizes = [name, `Option<${name}>`, `Option<Option<Option<${name}>>>`, `Result<${name}, u8>`, `Result<${name}, (u16, u32)>`];
    this.facts.push(`align_of::<${name}>()`, ...sizes.map((type) => `size_of::<${type}>()`));
  }

  /** An offset is the distance of a field from the start of a value that has it. */
  private measureFields(path: string, fields: Type[]): string | null {
    const value = allOf(fields, (values) => `${path}(${values.join(', ')})`);
    for (const index of value ? fields.keys() : []) {
      const pattern = `${path}(${'_, '.repeat(index)}field, ..)`;
      this.facts.push(`{ let whole = ${value}; match &whole { ${pattern} => distance(&whole, field), _ => 0 } }`);
    }
    return value;
  }

  declare(): void {
    const { dice, items } = this;
    const name = `T${this.declared.length}`;
    const kind = dice.pick(['struct', 'struct', 'struct', 'enum', 'enum', 'enum', 'enum', 'enum', 'plain enum', 'union']);
    const variants = dice.several(kind === 'enum' ? 1 : 0, 5, () => dice.several(0, 3, () => this.type()));
    const fields = dice.several(1, 5, () => this.type());
    const listOf = (types: Type[]): string => `(${types.map(({ text }) => text).join(', ')})`;
    const holdsAligned = (kind === 'enum' ? variants.flat() : fields).some(({ isAligned }) => isAligned);
    const reprs = kind.endsWith('enum') ? ['u8', 'i32', 'u64', 'C', ...(kind === 'enum' && variants.flat().length > 0 ? ['C, u8'] : [])] : ['C', ...(holdsAligned ? [] : ['packed', 'packed(2)', 'C, packed'])];
    const repr = dice.chance(0.25) ? dice.pick([...reprs, 'align(4)', 'align(16)']) : null;
    let value: string | null;
    if (kind === 'struct') {
      items.push(`struct ${name}${listOf(fields)};`);
      value = repr?.includes('packed') ? allOf(fields, (values) => `${name}(${values.join(', ')})`) : this.measureFields(name, fields);
    } else if (kind === 'union') {
      items.push(`union ${name} { ${fields.map(({ text }, index) => `f${index}: ManuallyDrop<${text}>`).join(', ')} }`);
      value = allOf([fields[0]], ([first]) => `${name} { f0: ManuallyDrop::new(${first}) }`);
    } else if (kind === 'enum') {
      items.push(`enum ${name} { ${variants.map((types, index) => `V${index}${listOf(types)}`).join(', ')} }`);
      value = variants.map((types, index) => this.measureFields(`${name}::V${index}`, types)).find(Boolean) ?? null;
    } else {
      const choices = repr?.startsWith('u') ? [0, 1, 2, 127, 128, 254, 255] : [-129, -128, -1, 0, 1, 127, 128, 255, 256, 65535, 70000];
      const values = [...new Set(dice.several(1, 4, () => dice.pick(choices)))];
      items.push(`enum ${name} { ${values.map((number, index) => `V${index} = ${number}`).join(', ')} }`);
      value = `${name}::V0`;
    }
    if (repr) items.push(`#[repr(${repr})] ${items.pop()}`);
    if (value) items.push(`const VALUE_${name}: ${name} = ${value};`);
    this.declared.push({ text: name, value: value && `VALUE_${name}`, isAligned: holdsAligned || repr?.startsWith('align') });
    this.measure(name);
  }
}

function generate(seed: number): string {
  const layouts = new Layouts(new Dice(seed));
  for (let count = 0; count < 6; count++) layouts.declare();
  const { items, facts } = layouts;
  return indent([...items, `pub const FACTS: [usize; ${facts.length}] = ${block(['[', ...facts.map((fact) => `${fact},`), ']'])};`]);
}

export const layouts: Family = {
  judged: 'facts',
  prelude: `use core::{cell::Cell, cmp::Ordering, convert::Infallible, marker::PhantomData};
use core::{mem::{ManuallyDrop, MaybeUninit}, num::{NonZeroU32, NonZeroU8}};
fn nothing() {}
const fn distance<A, B>(whole: &A, field: &B) -> usize {
    unsafe { (field as *const B as *const u8).offset_from(whole as *const A as *const u8) as usize }
}`,
  generate,
  recorded: 25,
};
