import type { VariantDef } from '../resolve/definitions';
import { declaredFieldTypes } from '../types/signatures';
import { isUnsized, shallow } from '../types/table';
import { writtenBounds } from '../types/traits';
import { instantiate, type Type } from '../types/type';
import type { Context } from './context';

/** A struct that holds itself is reported at its definition. */
const DEEPEST_TAIL = 32;

/** The types of a variant's fields, once inference is over. */
export function fieldTypesIn({ solver }: Context, type: Type, variant: VariantDef): Type[] {
  return declaredFieldTypes(variant).map((field) => solver.settled(instantiate(field, type.args)));
}

/** The last field of a struct, and of that, and so on. It decides whether a pointer has a length or a vtable. */
export function tailOf(context: Context, unresolved: Type, depth = 0): Type {
  const type = shallow(unresolved);
  const isStruct = type.kind === 'adt' && type.def.kind === 'struct' && depth < DEEPEST_TAIL;
  const last = isStruct && fieldTypesIn(context, type, type.def.variants[0]).at(-1);
  return last ? tailOf(context, last, depth + 1) : type;
}

export function mayBeUnsized(context: Context, type: Type): boolean {
  const tail = tailOf(context, type);
  return tail.kind === 'param'
    ? writtenBounds(tail.def, context.owner).some(({ maybe }) => maybe)
    : isUnsized(tail);
}
