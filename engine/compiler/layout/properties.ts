/** What follows from the fields of a concrete type. */

import { isBox, isUnion, lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { fieldTypes, hasDropImpl } from '../types/instances';
import { lengthOf, type Type } from '../types/type';

export function isEnum(type: Type): boolean {
  return type.kind === 'adt' && type.def.kind === 'enum';
}

export function isPointer(type: Type): boolean {
  return type.kind === 'ref' || type.kind === 'pointer';
}

/** How many lists of fields a type has: one for each variant of an enum, none for a primitive. */
export function variantCount(type: Type): number {
  if (type.kind === 'adt') return type.def.variants.length;
  return type.kind === 'tuple' || type.kind === 'closure' ? 1 : 0;
}

/** By variant. */
export const fieldsOf: (type: Type) => Type[][] = memoize((type: Type) =>
  Array.from({ length: type.kind === 'coroutine' ? 1 : variantCount(type) }, (_, variant) =>
    fieldTypes(type, variant),
  ),
);

/** The `str`, slice or `dyn` that a type is or ends in. A pointer to such a type has a second word. */
export const unsizedTail: (type: Type) => Type | null = memoize(
  (type: Type): Type | null => {
    if (type.kind === 'str' || type.kind === 'slice' || type.kind === 'dyn') return type;
    const last = type.kind === 'adt' && type.def.kind === 'struct' ? fieldsOf(type)[0].at(-1) : undefined;
    return last ? unsizedTail(last) : null;
  },
  () => null,
);

/** The types that are stored directly inside a type, other than in a future. */
function partsOf(type: Type): readonly Type[] {
  if (type.kind === 'array') return lengthOf(type) > 0 ? [type.args[0]] : [];
  if (type.kind === 'slice') return type.args;
  return type.kind === 'coroutine' ? [] : fieldsOf(type).flat();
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
  if (isBox(type) || hasDropImpl(type)) return true;
  return type.def === lang.manuallyDrop || type.def === lang.maybeUninit || isUnion(type) ? false : null;
});

/** Whether a value can change behind a shared reference. */
export const hasInteriorMutability = deepTest((type) =>
  type.kind === 'coroutine' || (type.kind === 'adt' && type.def === lang.unsafeCell) ? true : null,
);
