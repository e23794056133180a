import type { VariantDef } from '../resolve/definitions';
import { declaredFieldTypes } from '../types/signatures';
import { instantiate, type Type } from '../types/type';
import type { Context } from './context';

/** The types of a variant's fields, once inference is over. */
export function fieldTypesIn({ solver }: Context, type: Type, variant: VariantDef): Type[] {
  return declaredFieldTypes(variant).map((field) => solver.settled(instantiate(field, type.args)));
}
