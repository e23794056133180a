/** The types of items, worked out on first use. They mention the items' own generic parameters. */
import { scopeOf, type ConstDef, type FnDef, type StaticDef, type VariantDef } from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import { reportCycle } from './errors';
import { identityArgs, opaqueFor } from './generics';
import { lowerType, selfTypeOf } from './lower';
import { ERROR, opaqueType, UNIT, type Type } from './type';

export interface Signature {
  params: readonly Type[];
  result: Type;
}

/** That of a const without a name is set by whoever declares it. */
export const typeOfValue = memoize(
  (def: ConstDef | StaticDef): Type => (def.type ? lowerType(def.type, scopeOf(def)) : ERROR),
  (def) => reportCycle(def, ERROR),
);

export const declaredFieldTypes = memoize(
  (variant: VariantDef): Type[] =>
    variant.fields.map((field) => lowerType(field.syntax.type, scopeOf(variant.adt))),
  (variant) =>
    reportCycle(
      variant.adt,
      variant.fields.map(() => ERROR),
    ),
);

/** What is written after `->`: for an `async fn`, its future's output. */
export const declaredResultOf = memoize(
  (def: FnDef): Type => {
    if (def.syntax.kind === 'variant') return selfTypeOf(def.syntax.adt);
    return def.syntax.result ? lowerType(def.syntax.result, { inResult: true, ...scopeOf(def) }) : UNIT;
  },
  (def) => reportCycle(def, ERROR),
);

export const signatureOf = memoize(
  (def: FnDef): Signature => ({
    params:
      def.syntax.kind === 'variant'
        ? declaredFieldTypes(def.syntax)
        : def.syntax.parameters.map((parameter) => lowerType(parameter.type, scopeOf(def))),
    result: def.isAsync ? opaqueType(opaqueFor(def, null), identityArgs(def)) : declaredResultOf(def),
  }),
  (def) => {
    const params = def.syntax.kind === 'variant' ? def.syntax.fields : def.syntax.parameters;
    return reportCycle(def, { params: params.map(() => ERROR), result: ERROR });
  },
);
