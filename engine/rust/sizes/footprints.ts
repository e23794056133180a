/** Estimates of the bytes that values take on a real target. The library's types stand in for the real crates'. */
import { isEnum, lengthOf, unsizedTail, variantCount } from '../lower/layout';
import { writtenName } from '../lower/names';
import { fieldTypes, lang, printType } from '../queries';
import type { Type, TypeOf } from '../types/type';
import { isBookkeeping, isLibraryType } from '../vm/live';
import { BYTE, packEnum, packStruct, packVariants, type Footprint } from './packing';
import { savedIn, type Saved } from './saved';

export interface Target {
  pointerSize: number;
  /** The most that a number is aligned to. */
  widestAlign: number;
}

export interface FuturePart extends Footprint {
  role: Saved['role'] | 'argument' | 'state';
  name: string | null;
  type: string;
}

export interface FutureFootprint extends Footprint {
  /** What it holds at the await that needs the most room. */
  parts: FuturePart[];
}

export function scalar(size: number, { widestAlign }: Target): Footprint {
  return { size, align: Math.min(size, widestAlign) };
}

export class Footprints {
  private readonly known = new Map<Type, Footprint>();

  constructor(private readonly target: Target) {}

  /** A future keeps its arguments, a byte for its state, and whatever it needs after an await. */
  ofFuture(type: Type): FutureFootprint {
    if (type.kind !== 'coroutine') return { ...this.of(type), parts: [this.part('awaited', null, type)] };
    const saved = savedIn(type);
    const savedAt = (pause: number | null): FuturePart[] =>
      saved.filter(({ onlyAt }) => onlyAt === pause).map((one) => this.part(one.role, one.name, one.type));
    const flags = saved.filter(({ hasDropFlag }) => hasDropFlag).length;
    const state: FuturePart = { ...BYTE, size: 1 + flags, role: 'state', name: null, type: '' };
    const shared = [state, ...this.argumentsOf(type), ...savedAt(null)];
    const variants = [...new Set(saved.flatMap(({ onlyAt }) => onlyAt ?? []))].map(savedAt);
    const [largest = []] = variants.toSorted((a, b) => packStruct(b).size - packStruct(a).size);
    return { ...packVariants(packStruct(shared), variants), parts: [...shared, ...largest] };
  }

  private argumentsOf(type: TypeOf<'coroutine'>): FuturePart[] {
    return fieldTypes(type).map((field, index) =>
      this.part('argument', writtenName(type.def.captures[index]), field),
    );
  }

  private part(role: FuturePart['role'], name: string | null, type: Type): FuturePart {
    const { size, align } = this.of(type);
    return { role, name, type: printType(type), size, align };
  }

  private of(type: Type): Footprint {
    let footprint = this.known.get(type);
    if (!footprint) this.known.set(type, (footprint = this.measure(type)));
    return footprint;
  }

  private measure(type: Type): Footprint {
    const { target } = this;
    const word = scalar(target.pointerSize, target);
    const nonNull = { ...word, niche: { size: word.size, spare: 1 } };
    // Until they are all worked out, the real macros hold a plain reference to each of a message's arguments.
    if (isLibraryType(type, 'core', 'Argument')) return nonNull;
    switch (type.kind) {
      case 'int':
      case 'float':
        return type.name.endsWith('size') ? word : scalar(type.bits / 8, target);
      case 'bool':
        return { ...BYTE, niche: { size: 1, spare: 254 } };
      case 'char':
        return { ...scalar(4, target), niche: { size: 4, spare: 2 ** 32 - 0x110000 } };
      case 'fnPointer':
        return nonNull;
      case 'ref':
      case 'pointer':
        return packStruct([
          type.kind === 'ref' ? nonNull : word,
          ...(unsizedTail(type.args[0]) ? [word] : []),
        ]);
      case 'array': {
        const element = this.of(type.args[0]);
        return { ...element, size: element.size * lengthOf(type) };
      }
      case 'coroutine':
        return this.ofFuture(type);
      default:
        return this.ofFields(type);
    }
  }

  private ofFields(type: Type): Footprint {
    const variants = Array.from({ length: variantCount(type) }, (_, variant) =>
      fieldTypes(type, variant).flatMap((field, index) => (isBookkeeping(type, index) ? [] : this.of(field))),
    );
    if (isEnum(type)) return packEnum(variants);
    const { niche, ...packed } = packStruct(variants.flat());
    const hidesNiche = type.kind === 'adt' && (type.def === lang.unsafeCell || type.def === lang.maybeUninit);
    return hidesNiche ? packed : { ...packed, niche };
  }
}
