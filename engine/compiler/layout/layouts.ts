/** The one layout of each concrete type. Execution, `size_of` and the memory view all read it. */

import { runtimeMirOf, savedLocalsOf } from '../mir/transform/queries';
import type { AdtDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { discriminantsOf } from '../types/discriminants';
import { substitute } from '../types/instances';
import { printType } from '../types/print';
import { declaredFieldTypes } from '../types/signatures';
import { writtenBounds } from '../types/traits';
import { HAS_ERROR, HAS_PARAM, lengthOf, type Type, type TypeOf } from '../types/type';
import { coroutineLayout, type CoroutineLayout } from './coroutines';
import { enumLayout } from './enums';
import { nicheOf, plain, RUST_REPR, THUMB, type DataLayout, type Layout } from './layout';
import { messages } from './messages';
import { fieldsOf, unsizedTail } from './properties';
import { NotConcrete, reject } from './refuse';
import { reprOf, validRangeOf } from './repr';
import { structLayout, unionLayout } from './structs';

export class Layouts {
  private readonly known = new WeakMap<Type, Layout>();
  private readonly measuring: Type[] = [];

  constructor(private readonly data: DataLayout) {}

  of(type: Type): Layout {
    let layout = this.known.get(type);
    if (layout) return layout;
    if (type.flags & (HAS_PARAM | HAS_ERROR)) throw new NotConcrete(type);
    const { measuring } = this;
    if (measuring.includes(type)) {
      const future = measuring.slice(measuring.indexOf(type)).find((part) => part.kind === 'coroutine');
      if (future) reject(messages.recursiveFuture(), future.def.span);
      reject(messages.recursiveType({ type: printType(type) }));
    }
    measuring.push(type);
    try {
      layout = this.measure(type);
    } finally {
      measuring.pop();
    }
    if (layout.size >= 2 ** (8 * this.data.pointerSize - 1))
      reject(messages.tooBig({ type: printType(type) }));
    this.known.set(type, layout);
    return layout;
  }

  ofCoroutine(type: TypeOf<'coroutine'>): CoroutineLayout {
    return this.of(type) as CoroutineLayout;
  }

  private number(size: number, start = 0n, end = -1n): Layout {
    return plain(size, Math.min(size, this.data.widestAlign), nicheOf(0, size, start, end));
  }

  private measure(type: Type): Layout {
    const { pointerSize } = this.data;
    switch (type.kind) {
      case 'int':
      case 'float':
        return this.number(type.name.endsWith('size') ? pointerSize : type.bits / 8);
      case 'bool':
        return this.number(1, 0n, 1n);
      case 'char':
        return this.number(4, 0n, 0x10ffffn);
      case 'fnPointer':
        return this.number(pointerSize, 1n);
      case 'ref':
      case 'pointer':
        return this.pointer(type);
      case 'never':
        return { ...plain(0, 1), isUninhabited: true };
      case 'array':
      case 'slice': {
        const { size, align, niche, isUninhabited } = this.of(type.args[0]);
        const length = type.kind === 'array' ? lengthOf(type) : 0;
        return length === 0 ? plain(0, align) : { ...plain(size * length, align, niche), isUninhabited };
      }
      case 'tuple':
      case 'closure':
        return structLayout(
          this.fields(type)[0],
          RUST_REPR,
          type.kind === 'tuple' ? 'maybeUnsized' : 'sized',
        );
      case 'adt':
        return this.adt(type);
      case 'coroutine': {
        const { locals } = runtimeMirOf(type.def);
        const layoutOf = (local: number): Layout => this.of(substitute(locals[local].type, type.args));
        return coroutineLayout(this.fields(type)[0], savedLocalsOf(type.def), layoutOf);
      }
      default:
        return plain(0, 1);
    }
  }

  private fields(type: Type): Layout[][] {
    return fieldsOf(type).map((variant) => variant.map((field) => this.of(field)));
  }

  /** The address comes first, and then any length or vtable. */
  private pointer(type: Type): Layout {
    const { pointerSize } = this.data;
    const address = this.number(pointerSize, type.kind === 'ref' ? 1n : 0n);
    const tail = unsizedTail(type.args[0]);
    if (!tail) return address;
    const vtableNiche = tail.kind === 'dyn' ? nicheOf(pointerSize, pointerSize, 1n, -1n) : null;
    return plain(2 * pointerSize, address.align, address.niche ?? vtableNiche);
  }

  private adt(type: TypeOf<'adt'>): Layout {
    const { def } = type;
    const variants = this.fields(type);
    const repr = reprOf(def, this.data);
    if (def.kind === 'enum') return enumLayout(variants, discriminantsOf(def), repr, this.data);
    if (def.isUnion || def === lang.maybeUninit) return unionLayout(variants[0], repr);
    const layout = structLayout(variants[0], repr, mayBeUnsized(def) ? 'maybeUnsized' : 'sized');
    if (def === lang.unsafeCell) return { ...layout, niche: null };
    const range = validRangeOf(def);
    if (!range) return layout;
    // The range is that of the first number in it: of a fat pointer, the address.
    const isPointer = fieldsOf(type)[0][0].kind === 'pointer';
    return {
      ...layout,
      niche: nicheOf(0, isPointer ? this.data.pointerSize : layout.size, range.start, range.end),
    };
  }
}

/** Whether its last field is unsized for some arguments. */
function mayBeUnsized(def: AdtDef, last = declaredFieldTypes(def.variants[0]).at(-1)): boolean {
  if (last?.kind === 'param') return writtenBounds(last.def, def).some(({ maybe }) => maybe);
  if (last?.kind === 'adt')
    return last.def.kind === 'struct' && mayBeUnsized(last.def) && mayBeUnsized(def, last.args.at(-1));
  return last?.kind === 'str' || last?.kind === 'slice' || last?.kind === 'dyn';
}

const chipLayouts = new Layouts(THUMB);

export function layoutOf(type: Type): Layout {
  return chipLayouts.of(type);
}

export function sizeOf(type: Type): number {
  return chipLayouts.of(type).size;
}

export function coroutineLayoutOf(type: TypeOf<'coroutine'>): CoroutineLayout {
  return chipLayouts.ofCoroutine(type);
}
