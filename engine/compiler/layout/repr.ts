/** Reads the attributes that bear on a type's layout. */

import { stringify } from '../expand/base/stringify';
import { hasAttribute, type AdtDef } from '../resolve/definitions';
import { PRIMITIVES } from '../types/type';
import { RUST_REPR, THUMB, type DataLayout, type Repr } from './layout';

function wordsIn({ attributes }: AdtDef, name: string): string[] {
  return attributes.flatMap((attribute) =>
    attribute.name === name
      ? stringify(attribute.arguments ?? [])
          .replaceAll(/[ _]/g, '')
          .split(',')
      : [],
  );
}

/** Such as `C` and `align(8)`. */
export function reprWordsOf(def: AdtDef): string[] {
  return wordsIn(def, 'repr');
}

export function reprOf(def: AdtDef, { pointerSize }: DataLayout = THUMB): Repr {
  if (!hasAttribute(def, 'repr')) return RUST_REPR;
  const repr = { ...RUST_REPR };
  for (const word of reprWordsOf(def)) {
    const [name, argument] = word.split(/[()]/);
    const type = PRIMITIVES.get(name);
    if (name === 'C') repr.isC = true;
    else if (name === 'packed') repr.pack = Number(argument ?? 1);
    else if (name === 'align') repr.align = Math.max(repr.align, Number(argument));
    else if (type?.kind === 'int')
      repr.int = { size: name.endsWith('size') ? pointerSize : type.bits / 8, signed: type.signed };
  }
  return repr;
}

/** How the library marks `NonNull`, `NonZero` and their kind, as `core` does. */
export function validRangeOf(def: AdtDef): { start: bigint; end: bigint } | null {
  const [start] = wordsIn(def, 'rustc_layout_scalar_valid_range_start');
  const [end] = wordsIn(def, 'rustc_layout_scalar_valid_range_end');
  return start || end ? { start: BigInt(start ?? 0), end: BigInt(end ?? -1) } : null;
}
