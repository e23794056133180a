/** How concrete types lie in memory, in words. Fields follow each other as written; an enum's follow its tag. */
import { fieldTypes, lang, printType } from '../queries';
import { memoize } from '../resolve/memoize';
import type { Type, TypeOf } from '../types/type';
import { FUTURE } from '../vm/instructions';
import { STATICS_LIMIT } from '../vm/memory';
import { wordsOf, type Numeric } from '../vm/numbers';
import type { CoroutineLayout } from '../vm/program';
import { dropImplOf } from './cached';
import { messages } from './messages';
import { reject, unsupported } from './refuse';

export interface Field {
  type: Type;
  offset: number;
}

const WORD: Numeric = { kind: 'int', bits: 32, signed: false };

/** How a value that operators apply to is stored. Bools, chars and thin pointers are unsigned words. */
export function numericOf(type: Type): Numeric {
  return type.kind === 'int' || type.kind === 'float' ? type : WORD;
}

export function lengthOf(array: Type): number {
  return Number((array.args[1] as TypeOf<'const'>).value);
}

export function isEnum(type: Type): boolean {
  return type.kind === 'adt' && type.def.kind === 'enum';
}

export function isPointer(type: Type): boolean {
  return type.kind === 'ref' || type.kind === 'pointer';
}

/** The `str`, slice or `dyn` that a type is or ends in. A pointer to such a type has a second word. */
export const unsizedTail: (type: Type) => Type | null = memoize((type: Type): Type | null => {
  if (type.kind === 'str' || type.kind === 'slice' || type.kind === 'dyn') return type;
  const last = type.kind === 'adt' && type.def.kind === 'struct' ? fieldTypes(type).at(-1) : undefined;
  return last ? unsizedTail(last) : null;
});

/** How many lists of fields a type has: one for each variant of an enum, none for a primitive. */
export function variantCount(type: Type): number {
  if (type.kind === 'adt') return type.def.variants.length;
  return type.kind === 'tuple' || type.kind === 'closure' ? 1 : 0;
}

/** The types that are stored directly inside a type, other than in a future. */
function partsOf(type: Type): readonly Type[] {
  if (type.kind === 'array') return lengthOf(type) > 0 ? [type.args[0]] : [];
  if (type.kind === 'slice') return type.args;
  return Array.from({ length: variantCount(type) }, (_, variant) => fieldTypes(type, variant)).flat();
}

/** Whether a type, or anything stored in it, passes a test. `null` from the test means to look further in. */
export function deepTest(test: (type: Type) => boolean | null): (type: Type) => boolean {
  const known = new WeakMap<Type, boolean>();
  return function passes(type: Type): boolean {
    let result = known.get(type);
    if (result === undefined) {
      known.set(type, false);
      known.set(type, (result = test(type) ?? partsOf(type).some(passes)));
    }
    return result;
  };
}

export const needsDrop = deepTest((type) => {
  if (type.kind === 'coroutine' || type.kind === 'dyn') return true;
  if (type.kind !== 'adt') return null;
  if (type.def === lang.manuallyDrop || type.def === lang.maybeUninit) return false;
  return dropImplOf(type) ? true : null;
});

/** Whether a value can change behind a shared reference. */
export const hasInteriorMutability = deepTest((type) =>
  type.kind === 'coroutine' || (type.kind === 'adt' && type.def === lang.unsafeCell) ? true : null,
);

export const containsCoroutine = deepTest((type) => (type.kind === 'coroutine' ? true : null));

const MEASURING = -1;

export class Layouts {
  private readonly sizes = new Map<Type, number>();
  private readonly variants = new Map<Type, Field[][]>();

  /** A future's size is known only once its body is lowered. */
  constructor(readonly coroutine: (type: TypeOf<'coroutine'>) => CoroutineLayout) {}

  /** An unsized tail counts for nothing. */
  sizeOf(type: Type): number {
    if (type.kind === 'coroutine') return this.coroutine(type).size;
    let size = this.sizes.get(type);
    if (size === MEASURING) {
      if (containsCoroutine(type)) unsupported(messages.recursiveFuture());
      reject(messages.recursiveType({ type: printType(type) }));
    }
    if (size === undefined) {
      this.sizes.set(type, MEASURING);
      size = this.measure(type);
      if (size > STATICS_LIMIT || (type.kind === 'array' && lengthOf(type) > STATICS_LIMIT))
        unsupported(messages.typeTooLarge({ type: printType(type), limit: STATICS_LIMIT }));
      this.sizes.set(type, size);
    }
    return size;
  }

  /** Of a struct, tuple, array or enum variant, or the captures of a closure or future. */
  fieldsOf(type: Type, variant = 0): Field[] {
    let variants = this.variants.get(type);
    if (!variants) this.variants.set(type, (variants = []));
    const start = type.kind === 'coroutine' ? FUTURE.captures : Number(isEnum(type));
    return (variants[variant] ??= this.inSequence(
      type.kind === 'array' ? Array<Type>(lengthOf(type)).fill(type.args[0]) : fieldTypes(type, variant),
      start,
    ));
  }

  /** The last one's size is not asked for, since a future may point at a struct that ends in that same future. */
  inSequence(types: readonly Type[], start = 0): Field[] {
    let offset = start;
    return types.map((type, index) => {
      if (index > 0) offset += this.sizeOf(types[index - 1]);
      return { type, offset };
    });
  }

  totalSize(types: readonly Type[]): number {
    return types.reduce((total, type) => total + this.sizeOf(type), 0);
  }

  /** Whether a value of `type` is, or can have, one of type `part` at an offset. */
  holds(type: Type, offset: number, part: Type): boolean {
    if (type === part) return offset === 0;
    if (offset < 0 || offset > this.sizeOf(type)) return false;
    return Array.from({ length: type.kind === 'array' ? 1 : variantCount(type) }).some((_, variant) =>
      this.fieldsOf(type, variant).some((field) => this.holds(field.type, offset - field.offset, part)),
    );
  }

  private measure(type: Type): number {
    switch (type.kind) {
      case 'int':
      case 'float':
        return wordsOf(type);
      case 'bool':
      case 'char':
      case 'fnPointer':
        return 1;
      case 'ref':
      case 'pointer':
        return unsizedTail(type.args[0]) ? 2 : 1;
      case 'array':
        return lengthOf(type) * this.sizeOf(type.args[0]);
      default: {
        // Moves are told apart by their offsets, so what has a `Drop` of its own is never empty.
        let size = Number(type.kind === 'adt' && dropImplOf(type) !== null);
        for (let variant = 0; variant < variantCount(type); variant++) {
          size = Math.max(size, Number(isEnum(type)) + this.totalSize(fieldTypes(type, variant)));
        }
        return size;
      }
    }
  }
}
