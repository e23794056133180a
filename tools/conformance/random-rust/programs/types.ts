/** The types of a random program, and the items that declare them. */
import type { Dice } from '../../random/dice';

export interface Variant {
  /** As a pattern names it. */
  path: string;
  /** As an expression does, with its generic arguments. */
  constructor: string;
  fields: Type[];
  isNamed: boolean;
}

export type Type = { text: string } & (
  /** A `noisy` one prints when it is dropped. A `param` is the function's own `T`. */
  | { kind: 'scalar' | 'noisy' | 'param' | 'dyn' }
  | { kind: 'tuple'; fields: Type[] }
  | { kind: 'array'; of: Type; length: number }
  | { kind: 'slice' | 'box'; of: Type }
  | { kind: 'ref'; of: Type; mutable: boolean }
  | { kind: 'adt'; variants: Variant[]; isEnum: boolean; hasDrop: boolean; derivesCopy: boolean }
  /** A closure or an async block, which has no name. */
  | { kind: 'closure' | 'once' | 'future' }
);

export const scalar = (text: string): Type => ({ kind: 'scalar', text });
export const U32 = scalar('u32');
export const BOOL = scalar('bool');
export const UNIT = scalar('()');
export const NOISY: Type = { kind: 'noisy', text: 'D' };
export const PARAM: Type = { kind: 'param', text: 'T' };
const DYN: Type = { kind: 'dyn', text: 'dyn Show' };
const SCALARS = ['u8', 'u8', 'i8', 'u16', 'i16', 'u32', 'u32', 'i32', 'u64', 'i64', 'u128', 'bool', 'bool', 'char', 'f32', 'f64', '()', "&'static str"];

export const ref = (of: Type, mutable: boolean): Type => ({ kind: 'ref', of, mutable, text: `&${mutable ? 'mut ' : ''}${of.text}` });
export const array = (of: Type, length: number): Type => ({ kind: 'array', of, length, text: `[${of.text}; ${length}]` });
export const slice = (of: Type): Type => ({ kind: 'slice', of, text: `[${of.text}]` });
export const tuple = (fields: Type[]): Type => ({ kind: 'tuple', fields, text: tupleOf(fields.map(({ text }) => text)) });
const box = (of: Type): Type => ({ kind: 'box', of, text: `Box<${of.text}>` });

export function tupleOf(parts: string[]): string {
  return `(${parts.join(', ')}${parts.length === 1 && parts[0] !== '..' ? ',' : ''})`;
}

/** One of `core`'s or the prelude's generic types. A struct has the one variant `''`. */
function generic(name: string, args: Type[], variants: Record<string, Type[]>): Type {
  const list = `<${args.map(({ text }) => text).join(', ')}>`;
  return {
    kind: 'adt',
    text: name + list,
    variants: Object.entries(variants).map(([variant, fields]) => {
      const last = variant && `::${variant}`;
      return { path: name + last, constructor: `${name}::${list}${last}`, fields, isNamed: false };
    }),
    isEnum: !('' in variants),
    hasDrop: false,
    derivesCopy: true,
  };
}

export const option = (of: Type): Type => generic('Option', [of], { None: [], Some: [of] });

export function partsOf(type: Type): Type[] {
  if (type.kind === 'adt') return type.variants.flatMap(({ fields }) => fields);
  if (type.kind === 'tuple') return type.fields;
  return 'of' in type ? [type.of] : [];
}

export function isCopy(type: Type): boolean {
  if (type.kind === 'ref') return !type.mutable;
  if (type.kind === 'adt' && !type.derivesCopy) return false;
  return ['scalar', 'tuple', 'array', 'adt'].includes(type.kind) && partsOf(type).every(isCopy);
}

export const isSized = ({ kind }: Type): boolean => kind !== 'slice' && kind !== 'dyn';
export const isNameless = ({ kind }: Type): boolean => kind === 'closure' || kind === 'once' || kind === 'future';

export function borrows(type: Type): boolean {
  return type.kind === 'ref' || isNameless(type) || partsOf(type).some(borrows);
}

/** A variant with a text for each field: as an expression, a pattern or a declaration. */
export function withFields({ isNamed }: Pick<Variant, 'isNamed'>, head: string, parts: string[]): string {
  if (isNamed) return `${head} { ${parts.map((part, index) => `f${index}: ${part}`).join(', ')} }`;
  return parts.length === 0 ? head : `${head}(${parts.join(', ')})`;
}

/** The few types that one program keeps coming back to, so that its values fit each other. */
export class Types {
  readonly items: string[] = [];
  readonly owned: Type[] = [NOISY, NOISY, U32];

  constructor(private readonly dice: Dice) {
    dice.several(1, 2, () => this.owned.push(scalar(dice.pick(SCALARS))));
    dice.several(3, 5, () => this.owned.push(this.compound(() => this.part(), true)));
  }

  /** It may hold references. */
  any(extra: Type[] = [], depth = 2): Type {
    const { dice } = this;
    if (depth === 0 || dice.chance(0.6)) return dice.pick([...this.owned, ...this.owned.slice(-3), ...extra]);
    const inner = (): Type => this.any(extra, depth - 1);
    if (dice.chance(0.3)) return this.compound(inner, false);
    const target = dice.pick([inner, inner, inner, inner, () => slice(dice.pick(this.owned)), () => DYN])();
    return ref(target, !borrows(target) && dice.chance(0.4));
  }

  private part(): Type {
    const { dice } = this;
    const size = (type: Type): number => partsOf(type).reduce((sum, part) => sum + size(part), 1);
    return dice.chance(0.25) ? scalar(dice.pick(SCALARS)) : dice.pick(this.owned.filter((type) => size(type) <= 5));
  }

  private compound(part: () => Type, mayDeclare: boolean): Type {
    const { dice } = this;
    const two = (make: (a: Type, b: Type) => Type) => (): Type => make(part(), part());
    const declared = (): Type => this.declare(dice.chance(0.55));
    return dice.pick([
      () => tuple(dice.several(1, 3, part)),
      () => tuple(dice.several(2, 3, part)),
      () => array(part(), dice.pick([0, 1, 2, 3, 3, 4])),
      () => option(part()),
      () => box(dice.chance(0.25) ? DYN : part()),
      two((a, b) => generic('Pair', [a, b], { '': [a, b] })),
      two((a, b) => generic('Result', [a, b], { Ok: [a], Err: [b] })),
      two((a, b) => generic('Choice', [a, b], { Left: [a], Neither: [], Both: [a, b] })),
      ...(mayDeclare ? [declared, declared, declared, declared] : []),
    ])();
  }

  private declare(isEnum: boolean): Type {
    const { dice, items } = this;
    const name = `${isEnum ? 'E' : 'S'}${this.owned.length}`;
    const variants = dice.several(1, isEnum ? 4 : 1, (index): Variant => {
      const path = isEnum ? `${name}::V${index}` : name;
      return { path, constructor: path, fields: dice.several(isEnum ? 0 : 1, 3, () => this.part()), isNamed: dice.chance(0.4) };
    });
    const hasDrop = dice.chance(0.2);
    const derivesCopy = !hasDrop && variants.every(({ fields }) => fields.every(isCopy)) && dice.chance(0.7);
    const repr = dice.chance(0.25) ? `#[repr(${dice.pick(isEnum ? ['u8', 'i16', 'u64', 'C', 'align(16)'] : ['C', 'align(8)', 'align(32)'])})] ` : '';
    const shapes = variants.map((variant, index) => withFields(variant, isEnum ? `V${index}` : name, variant.fields.map(({ text }) => text)));
    const shape = isEnum ? `enum ${name} { ${shapes.join(', ')} }` : `struct ${shapes[0]}${variants[0].isNamed ? '' : ';'}`;
    const arms = variants.map((variant, index) => {
      const names = variant.fields.map((_, field) => `x${field}`);
      return `${withFields(variant, variant.path, names)} => ${names.reduce((sum, field) => `mix(${sum}, ${field})`, `${index}`)}`;
    });
    items.push(`${derivesCopy ? '#[derive(Clone, Copy)] ' : ''}${repr}${shape}`);
    items.push(`impl Show for ${name} { fn show(&self) -> u32 { match self { ${arms.join(', ')} } } }`);
    if (hasDrop) items.push(`impl Drop for ${name} { fn drop(&mut self) { say("drop ${name}", self.show()) } }`);
    return { kind: 'adt', text: name, variants, isEnum, hasDrop, derivesCopy };
  }
}

/** Few values, so that patterns often match. */
export function literal(dice: Dice, { text }: Type): string {
  if (text === 'bool') return dice.pick(['true', 'false']);
  if (text === 'char') return dice.pick(["'a'", "'b'", "'中'", "'\u{10fffd}'"]);
  if (text === '()') return text;
  if (text.endsWith('str')) return dice.pick(['""', '"a"', '"ab"']);
  if (text.startsWith('f')) return dice.pick(['0.0', '1.5', '-2.25']) + text;
  const bits = BigInt(text.slice(1));
  const far = text.startsWith('i') ? [-1n, -(2n ** (bits - 1n))] : [2n ** bits - 1n, 2n ** (bits - 1n)];
  return `${dice.pick([0n, 1n, 2n, 3n, ...far])}${text}`;
}
