/** The types of items, worked out on first use. They mention the items' own generic parameters. */
import {
  scopeOf,
  type AdtDef,
  type AliasDef,
  type ConstDef,
  type Declared,
  type FnDef,
  type GenericDef,
  type ImplDef,
  type OpaqueDef,
  type StaticDef,
  type VariantDef,
} from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import type * as ast from '../syntax/ast';
import { lowerTraitRef } from './bounds';
import { lowerType } from './lower';
import { messages } from './messages';
import type { TraitRef } from './predicates';
import { adtType, ERROR, freshId, opaqueType, paramType, UNIT, type Type } from './type';

export interface Signature {
  params: readonly Type[];
  result: Type;
}

export function reportCycle<Answer>(def: Declared, answer: Answer): Answer {
  def.crate.error(def.span, messages.cycle({ name: def.name }));
  return answer;
}

/** Each generic parameter standing for itself. */
export function identityArgs(def: GenericDef): Type[] {
  return def.generics.params.map(paramType);
}

export const selfTypeOf = memoize(
  (def: ImplDef | AdtDef): Type =>
    def.kind === 'impl' ? lowerType(def.syntax.selfType, scopeOf(def)) : adtType(def, identityArgs(def)),
  (def) => reportCycle(def, ERROR),
);

export const traitRefOf = memoize(
  (impl: ImplDef): TraitRef | null =>
    impl.syntax.trait && lowerTraitRef(impl.syntax.trait, selfTypeOf(impl), scopeOf(impl)),
  (impl) => reportCycle(impl, null),
);

export const aliasedType = memoize(
  (def: AliasDef): Type => (def.syntax.type ? lowerType(def.syntax.type, scopeOf(def)) : ERROR),
  (def) => reportCycle(def, ERROR),
);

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

const opaquesOf = memoize<FnDef, Map<ast.Bound[] | null, OpaqueDef>>(() => new Map());

export function opaqueFor(owner: FnDef, bounds: ast.Bound[] | null): OpaqueDef {
  const def = opaquesOf(owner).get(bounds) ?? { id: freshId(), crate: owner.crate, owner, bounds };
  opaquesOf(owner).set(bounds, def);
  return def;
}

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
