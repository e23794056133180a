/** Random patterns for a type, with what they bind and what they do to the place that they match. */
import type { Dice } from '../../random/dice';
import type { Variable } from './ownership';
import { array, isCopy, isSized, literal, ref, slice, tupleOf, withFields, type Type } from './types';

export interface Position {
  /** The default binding mode. */
  mode: 'move' | 'ref' | 'ref mut';
  movable: boolean;
  mutable: boolean;
  isRefutable: boolean;
  /** From the place that is matched, as far as moves are told apart. A `!` ends that. */
  path: string;
}

/** `written` is what stands before its name, which all alternatives must agree on. */
type Binding = Variable & { written: string };

export class PatternMaker {
  readonly bindings: Binding[] = [];
  /** The paths that it moves from. */
  readonly moves: string[] = [];
  lends: 'ref' | 'ref mut' | null = null;

  constructor(
    private readonly dice: Dice,
    private readonly newName: () => string,
    /** In a later alternative, the bindings of the first that have no place yet. */
    private readonly wanted: Binding[] | null = null,
  ) {}

  pattern(type: Type, at: Position, depth = 3): string {
    const { dice } = this;
    if (depth > 0 && dice.chance(depth === 3 ? 0.9 : 0.6)) {
      const inner = at.isRefutable && !this.wanted && dice.chance(0.2) ? this.alternatives(type, at, depth) : this.structure(type, at, depth);
      if (inner) return inner;
    }
    return ((this.wanted || dice.chance(0.75)) && this.binding(type, at)) || '_';
  }

  private binding(type: Type, at: Position): string | null {
    const { dice, wanted } = this;
    const byValue = isSized(type) && (at.movable || isCopy(type));
    const explicit = [...(byValue ? ['move', 'move', 'move', 'move'] : []), 'ref', ...(at.mutable ? ['ref mut'] : [])];
    const typeOf = (mode: string): Type => (mode === 'move' ? type : ref(type, mode === 'ref mut'));
    const writtenFor = (mode: string): string => (at.mode === 'move' && mode !== 'move' ? `${mode} ` : '');
    const fits = (mode: string) => (each: Binding): boolean =>
      each.type.text === typeOf(mode).text && each.written === writtenFor(mode) && (!each.mutable || mode === 'move');
    const modes = (at.mode === 'move' ? explicit : [at.mode]).filter((mode) => wanted?.some(fits(mode)) ?? true);
    if (modes.length === 0) return null;
    const mode = dice.pick(modes);
    const [variable] = wanted?.splice(wanted.findIndex(fits(mode)), 1) ?? [
      { name: this.newName(), type: typeOf(mode), mutable: mode === 'move' && dice.chance(0.5), written: writtenFor(mode) },
    ];
    this.bindings.push(variable);
    if (mode !== 'move') this.lends = this.lends === 'ref mut' ? this.lends : (mode as 'ref');
    else if (!isCopy(type)) this.moves.push(at.path.replace(/!.*/, ''));
    return `${variable.mutable ? 'mut ' : variable.written}${variable.name}`;
  }

  private alternatives(type: Type, at: Position, depth: number): string | null {
    const count = this.bindings.length;
    const first = this.structure(type, at, depth);
    for (let attempt = 0; first && attempt < 20; attempt++) {
      const other = new PatternMaker(this.dice, this.newName, this.bindings.slice(count));
      const second = other.structure(type, at, depth);
      if (other.wanted!.length > 0 || !second || second === first) continue;
      this.moves.push(...other.moves);
      if (other.lends === 'ref mut' || !this.lends) this.lends = other.lends;
      return `(${first} | ${second})`;
    }
    return first;
  }

  /** Null if the type has none that may stand here. */
  private structure(type: Type, at: Position, depth: number): string | null {
    const { dice } = this;
    const fields = (types: Type[], inside: Position): string[] =>
      types.map((field, index) => this.pattern(field, { ...inside, path: `${inside.path}${index}.` }, depth - 1));
    switch (type.kind) {
      case 'scalar':
        return at.isRefutable ? this.test(type, at) : null;
      case 'noisy':
        return `D(${this.pattern({ kind: 'scalar', text: 'u32' }, { ...at, movable: false, isRefutable: false }, 0)})`;
      case 'tuple':
        return tupleOf(withRest(dice, fields(type.fields, at)));
      case 'adt': {
        if (type.variants.length > 1 && !at.isRefutable) return null;
        const variant = dice.pick(type.variants);
        const parts = fields(variant.fields, { ...at, movable: at.movable && !type.hasDrop, path: at.path + (type.isEnum ? '!' : '') });
        if (!variant.isNamed) return withFields(variant, variant.path, withRest(dice, parts));
        const named = parts.flatMap((part, index) => (part === '_' ? [] : [`f${index}: ${part}`]));
        return `${variant.path} { ${[...(dice.chance(0.5) ? named.reverse() : named), '..'].join(', ')} }`;
      }
      case 'array':
      case 'slice':
        return this.elements(type, { ...at, movable: at.movable && type.kind === 'array', path: `${at.path}!` }, depth);
      case 'ref': {
        const inside = { ...at, movable: false, mutable: type.mutable && at.mutable, path: `${at.path}!` };
        if (at.mode === 'move' && type.of.kind !== 'dyn' && dice.chance(0.35)) return `&${type.mutable ? 'mut ' : ''}(${this.pattern(type.of, inside, depth - 1)})`;
        if (type.mutable && !inside.mutable && at.mode === 'move') return null;
        return this.structure(type.of, { ...inside, mode: inside.mutable && at.mode !== 'ref' ? 'ref mut' : 'ref' }, depth);
      }
      default:
        return null;
    }
  }

  private test(type: Type, at: Position): string | null {
    const { dice } = this;
    if (type.text.endsWith('str') && at.mode !== 'move') return null;
    if (!/^[iu]/.test(type.text) || dice.chance(0.5)) return literal(dice, type);
    const range = dice.pick(['(0..=1)', '(1..3)', '(2..)', '(..=2)', `(3..=${type.text}::MAX)`, `(${type.text}::MIN..1)`]);
    const whole = dice.chance(0.3) && this.binding(type, at);
    return whole ? `${whole} @ ${range}` : range;
  }

  private elements(type: Type & { of: Type }, at: Position, depth: number): string | null {
    const { dice } = this;
    if (type.kind !== 'array' && !at.isRefutable) return null;
    const length = type.kind === 'array' ? type.length : dice.between(0, 3);
    const hasRest = dice.chance(0.6);
    const count = hasRest ? dice.between(0, length) : length;
    const parts = Array.from({ length: count }, () => this.pattern(type.of, at, depth - 1));
    if (!hasRest) return `[${parts.join(', ')}]`;
    const rest = dice.chance(0.5) && this.binding(type.kind === 'array' ? array(type.of, length - count) : slice(type.of), at);
    return `[${parts.toSpliced(dice.between(0, count), 0, rest ? `${rest} @ ..` : '..').join(', ')}]`;
  }
}

function withRest(dice: Dice, parts: string[]): string[] {
  return parts.includes('_') && dice.chance(0.4) ? parts.with(parts.indexOf('_'), '..') : parts;
}
