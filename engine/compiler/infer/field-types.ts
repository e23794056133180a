import type { VariantDef } from '../resolve/definitions';
import { tailOf } from '../types/builtin';
import { declaredFieldTypes } from '../types/signatures';
import { isUnsized } from '../types/table';
import { writtenBounds } from '../types/traits';
import { instantiate, type Type } from '../types/type';
import type { Context } from './context';

/** The types of a variant's fields, once inference is over. */
export function fieldTypesIn({ solver }: Context, type: Type, variant: VariantDef): Type[] {
  return declaredFieldTypes(variant).map((field) => solver.settled(instantiate(field, type.args)));
}

export function mayBeUnsized(context: Context, type: Type): boolean {
  const tail = tailOf(type);
  return tail.kind === 'param'
    ? writtenBounds(tail.def, context.owner).some(({ maybe }) => maybe)
    : isUnsized(tail);
}
