/** The types of items with their lifetimes, worked out on first use. */

import {
  fnSyntax,
  type ConstDef,
  type FnDef,
  type GenericDef,
  type OpaqueDef,
  type StaticDef,
  type VariantDef,
} from '../../../resolve/definitions';
import { assocTypeOf, lang } from '../../../resolve/lang';
import { memoize } from '../../../resolve/memoize';
import { lookUpFirst, NAMESPACES } from '../../../resolve/names';
import type * as ast from '../../../syntax/ast';
import * as erased from '../../../types/signatures';
import { ERROR, projectionType, UNIT, type TypeOf } from '../../../types/type';
import { identityType, lowerBounds, lowerType, selfOf, traitOf } from './lower';
import { messages } from './messages';
import {
  declaringElided,
  ElisionRule,
  namedLifetimes,
  report,
  resolveLifetime,
  siteOf,
  type Site,
} from './site';
import {
  assemble,
  BROKEN,
  forEachRegionIn,
  NONE,
  plain,
  STATIC,
  UNKNOWN,
  type AnyRegion,
  type Clause,
  type Lifetime,
  type RegionType,
} from './types';

/** All its lifetime parameters, named or elided, from those of its parent on. */
export const lifetimesOf = memoize((def: GenericDef): readonly Lifetime[] => {
  const inherited = def.parent ? lifetimesOf(def.parent) : [];
  const named = [...inherited, ...namedLifetimes(def)];
  if (def.kind === 'impl') return [...named, ...selfOf(def).elided, ...traitOf(def).elided];
  return def.kind === 'fn' ? [...named, ...inputsOf(def).elided] : named;
});

export const fieldTypesOf = memoize((variant: VariantDef): RegionType[] => {
  const guides = erased.declaredFieldTypes(variant);
  const site = siteOf(variant.adt);
  return variant.fields.map(({ syntax }, index) => lowerType(syntax.type, guides[index], site));
});

/** A lifetime that is left out is `'static`. */
export const typeOfValue = memoize((def: ConstDef | StaticDef): RegionType =>
  def.type ? lowerType(def.type, erased.typeOfValue(def), { ...siteOf(def), elide: () => STATIC }) : BROKEN,
);

interface Inputs {
  params: RegionType[];
  elided: Lifetime[];
  /** The bounds of its `impl Trait` arguments. */
  clauses: Clause[];
  rule: ElisionRule;
}

export const inputsOf = memoize((def: FnDef): Inputs => {
  const inputs: Inputs = { params: [], elided: [], clauses: [], rule: new ElisionRule() };
  if (def.syntax.kind === 'variant') return { ...inputs, params: fieldTypesOf(def.syntax) };
  const { parameters, hasSelf } = def.syntax;
  const site = declaringElided(siteOf(def), inputs.elided, !def.isAsync);
  site.implTrait = (syntax, guide, outer) => {
    const elide: Site['elide'] = def.isAsync
      ? outer.elide
      : (span) => report(site, span, messages.elidedInImplTrait(), messages.nameTheLifetime());
    inputs.clauses.push(...lowerBounds(syntax, plain(guide), { ...outer, elide, meet: undefined }));
    return plain(guide);
  };
  const guides = erased.signatureOf(def).params;
  inputs.params = parameters.map(({ type }, index) =>
    lowerType(type, guides[index], inputs.rule.parameter(site, hasSelf && index === 0)),
  );
  return inputs;
});

/** An `impl Trait` in a result, or the future of an `async fn`. */
export interface Opaque {
  /** Its `regions` are the lifetimes that it captures. */
  type: RegionType;
  clauses: Clause[];
}

interface Output {
  result: RegionType;
  /** What is written after `->`. */
  declared: RegionType;
  opaques: Map<OpaqueDef, Opaque>;
}

export const outputOf = memoize((def: FnDef): Output => {
  const opaques = new Map<OpaqueDef, Opaque>();
  const declared = lowerDeclaredResult(def, opaques);
  const { result } = erased.signatureOf(def);
  if (!def.isAsync || result.kind !== 'opaque') return { result: declared, declared, opaques };
  const type = assemble(result, lifetimesOf(def), result.args.map(plain));
  const projection = assemble(projectionType(assocTypeOf(lang.future, 'Output'), [result]), NONE, [type]);
  const bindings = [{ projection, value: declared }];
  const future: Clause = {
    kind: 'trait',
    binder: NONE,
    trait: lang.future,
    regions: NONE,
    args: [type],
    bindings,
  };
  opaques.set(result.def, { type, clauses: [future] });
  return { result: type, declared, opaques };
});

function lowerDeclaredResult(def: FnDef, opaques: Map<OpaqueDef, Opaque>): RegionType {
  if (def.syntax.kind === 'variant') return identityType(def.syntax.adt);
  const syntax = fnSyntax(def)?.result;
  if (!syntax) return plain(UNIT);
  const site = inputsOf(def).rule.result(siteOf(def));
  site.scope = { ...site.scope, inResult: true };
  site.implTrait = (written, guide, at) => {
    if (guide.kind !== 'opaque') return plain(ERROR);
    const type = assemble(guide, capturedBy(written, def, at), guide.args.map(plain));
    opaques.set(guide.def, { type, clauses: lowerBounds(written, type, at) });
    return type;
  };
  return lowerType(syntax, erased.declaredResultOf(def), site);
}

/** Those in its `use<..>`. Without one, all that are in scope, or before edition 2024, those that its bounds mention. */
function capturedBy(syntax: ast.Type & { kind: 'impl' }, def: FnDef, site: Site): readonly AnyRegion[] {
  const { captures, span } = syntax;
  const isInTrait = def.parent?.kind === 'trait' || !!def.parent?.syntax.trait;
  const capturesAll = !captures && (def.crate.edition >= 2024 || isInTrait);
  const mentioned = new Set<AnyRegion>(capturesAll ? [...lifetimesOf(def), ...site.bound] : []);
  if (!capturesAll) {
    for (const clause of lowerBounds(syntax, plain(UNIT), { ...site, faults: [] }))
      forEachRegionIn(clause, (region) => mentioned.add(region));
  }
  if (site.bound.some((lifetime) => mentioned.has(lifetime)))
    report(site, span, messages.capturesBoundLifetime());
  const needed = lifetimesOf(def).filter((lifetime) => mentioned.has(lifetime));
  if (!captures) return needed;

  const listed = captures.names.flatMap((name) =>
    name.name.startsWith("'") ? resolveLifetime(name, site) : [],
  );
  const unlisted = [
    ...needed.filter((lifetime) => !listed.includes(lifetime) && !listed.includes(UNKNOWN)),
    ...def.generics.params.filter((param) => !captures.names.some(({ name }) => name === param.name)),
  ].at(0);
  if (unlisted) report(site, span, messages.notInUseBound({ name: unlisted.name ?? "'_" }));
  for (const written of captures.names) {
    const { name } = written;
    if (name.startsWith("'") || def.generics.params.some((param) => param.name === name)) continue;
    const isArgument = fnSyntax(def)?.parameters.some(
      ({ pattern }) => pattern.kind === 'binding' && pattern.name.name === name,
    );
    const exists =
      isArgument || NAMESPACES.some((namespace) => lookUpFirst(written, false, namespace, site.scope));
    report(site, written.span, messages.notAParameter({ name }, exists ? 'E0799' : 'E0800'));
  }
  return listed;
}

export function opaqueOf({ def }: TypeOf<'opaque'>): Opaque | null {
  return outputOf(def.owner).opaques.get(def) ?? null;
}
