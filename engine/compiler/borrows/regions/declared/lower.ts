/**
 * Reads the lifetimes of a type as it is written. The erased type that `types/lower.ts` made of the same syntax is the
 * guide, and has settled all but the lifetimes.
 */

import {
  type AdtDef,
  type AliasDef,
  type Def,
  type GenericDef,
  type GenericParam,
  type ImplDef,
  type TraitDef,
} from '../../../resolve/definitions';
import { membersOf } from '../../../resolve/declare';
import { expandMacro } from '../../../resolve/macros';
import { memoize } from '../../../resolve/memoize';
import { resolvePath } from '../../../resolve/paths';
import type * as ast from '../../../syntax/ast';
import { identityArgs } from '../../../types/generics';
import * as erased from '../../../types/lower';
import { resolveTrait, traitFamily, writtenBounds } from '../../../types/traits';
import { defOf, ERROR, HAS_INFER, paramType, UNIT, type Type, type TypeOf } from '../../../types/type';
import { messages } from './messages';
import {
  boundSiteOf,
  declaringElided,
  ElisionRule,
  enterBinder,
  namedLifetimes,
  report,
  resolveLifetime,
  siteOf,
  type Site,
} from './site';
import {
  assemble,
  BROKEN,
  forEachConstrained,
  forEachRegion,
  forEachRegionIn,
  NONE,
  plain,
  STATIC,
  substitute,
  substituteArguments,
  UNKNOWN,
  type AnyRegion,
  type Arguments,
  type Clause,
  type Lifetime,
  type OutlivesClause,
  type RegionType,
  type Substitution,
  type TraitClause,
  type TraitRef,
} from './types';

export const NO_ARGUMENTS: Arguments = { regions: NONE, args: NONE };

/** What the type around a `dyn` makes its `+ 'a`, if that is not written. */
type ObjectDefault = AnyRegion | 'ambiguous' | null;

export function lowerType(
  syntax: ast.Type,
  guide: Type,
  site: Site,
  objectDefault: ObjectDefault = null,
): RegionType {
  const around = (...parts: ast.Type[]): RegionType =>
    assemble(
      guide,
      NONE,
      guide.args.map((arg, index) =>
        parts[index] ? lowerType(parts[index], arg, site, objectDefault) : plain(arg),
      ),
    );
  if (syntax.kind === 'path') return lowerPath(syntax.path, guide, site, objectDefault);
  if (syntax.kind === 'macro')
    return lowerType(expandMacro('type', syntax.call, site.scope), guide, site, objectDefault);
  if (syntax.kind === 'impl' && site.implTrait) return site.implTrait(syntax, guide, site);
  if (syntax.kind === 'dyn' && guide.kind === 'dyn') return lowerDyn(syntax, guide, site, objectDefault);
  if (syntax.kind === 'pointer' && guide.kind === 'pointer') return around(syntax.target);
  if (syntax.kind === 'tuple' && guide.kind === 'tuple') return around(...syntax.elements);
  if ((syntax.kind === 'array' || syntax.kind === 'slice') && guide.kind === syntax.kind)
    return around(syntax.element);
  if (syntax.kind === 'reference' && guide.kind === 'ref') {
    const { lifetime, span } = syntax;
    const ampersand = { ...span, end: span.start + 1 };
    const region = lifetime ? resolveLifetime(lifetime, site) : site.elide(ampersand, 'reference');
    site.meet?.(region, syntax.target);
    return assemble(guide, [region], [lowerType(syntax.target, guide.args[0], site, region)]);
  }
  if (syntax.kind === 'function' && guide.kind === 'fnPointer') {
    const { binder, site: inner } = enterBinder(syntax.binder, site);
    const args = lowerCall([...syntax.parameters, syntax.result], guide.args, inner, binder);
    const name = undecidedIn(args[args.length - 1], binder, { regions: NONE, args: args.slice(0, -1) });
    if (name) report(site, (syntax.result ?? syntax).span, messages.boundOnlyInResult({ name }));
    return assemble(guide, NONE, args, binder);
  }
  return guide.kind === 'never' ? plain(guide) : inferred(guide, site);
}

function inferred(guide: Type, site: Site): RegionType {
  return site.infer?.type(guide) ?? BROKEN;
}

/** Lowers the parameters and then the result of a `fn(..)` or `Fn(..)`. What they elide is added to `binder`. */
function lowerCall(
  parts: (ast.Type | null)[],
  guides: readonly Type[],
  outer: Site,
  binder: Lifetime[],
): RegionType[] {
  const rule = new ElisionRule();
  const site = declaringElided(outer, binder);
  return parts.map((part, index) => {
    const at = index < parts.length - 1 ? rule.parameter(site) : rule.result(site);
    return part ? lowerType(part, guides[index] ?? ERROR, at) : plain(UNIT);
  });
}

/** The name of a bound lifetime that `output` has, and that none of the inputs decides. */
function undecidedIn(output: RegionType, binder: Lifetime[], inputs: Arguments): string | null {
  const loose = new Set<AnyRegion>();
  forEachRegion(output, (region) => loose.add(region));
  for (const region of inputs.regions) loose.delete(region);
  for (const arg of inputs.args) forEachConstrained(arg, (region) => loose.delete(region));
  return binder.find((lifetime) => loose.has(lifetime))?.name ?? null;
}

export function lowerPath(
  path: ast.Path,
  guide: Type,
  site: Site,
  objectDefault: ObjectDefault = null,
): RegionType {
  if (path.qualifier && path.segments.length === 0) return lowerType(path.qualifier.type, guide, site);
  const resolved = path.qualifier ? null : resolvePath(path, 'type', site.scope);
  // Before edition 2021, a trait's name alone is a `dyn`.
  if (resolved?.def.kind === 'trait' && resolved.rest.length === 0 && guide.kind === 'dyn') {
    const bounds = [{ path, maybe: false, binder: [] }];
    return lowerDyn({ kind: 'dyn', bounds, outlives: [], span: path.span }, guide, site, objectDefault);
  }
  if (resolved?.rest.length === 0) return lowerNamed(resolved.def, resolved.segment, guide, site);
  // In a body the guide has been normalised.
  const projection = site.infer ? erased.lowerTypePath(path, site.scope) : guide;
  if (projection.kind !== 'projection' || projection.flags & HAS_INFER) return inferred(guide, site);
  const self = lowerPath({ ...path, segments: path.segments.slice(0, -1) }, projection.args[0], site);
  const written = path.segments.length === 1 && path.qualifier?.trait;
  const traitRef = written
    ? lowerTraitRef(written, self, site)
    : boundInScope(self, projection.def.parent, site);
  const owner = traitRef && upcast(traitRef, projection.def.parent);
  if (!owner) return inferred(guide, site);
  return lowerProjection(projection, path.segments[path.segments.length - 1], owner, site);
}

function lowerProjection(
  guide: TypeOf<'projection'>,
  segment: ast.PathSegment,
  owner: Arguments,
  site: Site,
): RegionType {
  const { regions, args } = lowerArguments(guide.def, segment, guide.args, site, owner);
  return assemble(guide, regions, args);
}

function lowerNamed(def: Def, segment: ast.PathSegment, guide: Type, site: Site): RegionType {
  if ((def.kind === 'struct' || def.kind === 'enum') && defOf(guide) === def) {
    const { regions, args } = lowerArguments(def, segment, guide.args, site);
    return assemble(guide, regions, args);
  }
  if (def.kind === 'alias') {
    const guides = aliasArguments(def, segment, guide, site);
    if (!guides) return inferred(guide, site);
    return substitute(aliasedType(def), applying(def, lowerArguments(def, segment, guides, site)));
  }
  const lifetime = segment.arguments?.lifetimes.at(0);
  if (lifetime && def.kind !== 'error')
    report(site, lifetime.span, messages.takesNoLifetimes({ name: segment.name }));
  if (def.kind === 'self')
    return def.owner.kind === 'impl' ? selfOf(def.owner).type : identityType(def.owner);
  return def.kind === 'param' || def.kind === 'primitive' ? plain(guide) : inferred(guide, site);
}

/** Finds them by laying the alias over the guide, since in a body some may have been inferred. */
function aliasArguments(def: AliasDef, segment: ast.PathSegment, guide: Type, site: Site): Type[] | null {
  const found = def.generics.params.map((): Type | null => null);
  function match(pattern: Type, type: Type): void {
    if (pattern.kind === 'param') found[pattern.def.index] = type;
    else if (pattern.kind === type.kind && pattern.kind !== 'projection')
      pattern.args.forEach((arg, index) => match(arg, type.args[index] ?? ERROR));
  }
  match(erased.aliasedType(def), guide);
  if (found.every((arg) => arg !== null)) return found;
  const lowered = erased.lowerArguments(def, segment, [], site.scope, !!site.infer);
  return lowered.some(({ flags }) => flags & HAS_INFER) ? null : lowered;
}

/** For a struct, enum, trait or alias, whose lifetimes all have names. */
export function applying(def: GenericDef, { regions, args }: Arguments): Substitution {
  const own = namedLifetimes(def);
  return { lifetimes: def.parent ? [...namedLifetimes(def.parent), ...own] : own, regions, args };
}

/** All of `def`'s generic arguments: `known`, and then those that `segment` gives or leaves out. */
export function lowerArguments(
  def: GenericDef,
  segment: ast.PathSegment,
  guides: readonly Type[],
  site: Site,
  known = NO_ARGUMENTS,
): Arguments {
  const regions = [...known.regions, ...lowerLifetimeArguments(def, segment, site)];
  return { regions, args: lowerTypeArguments(def, segment, guides, site, { regions, args: known.args }) };
}

function lowerLifetimeArguments(def: GenericDef, segment: ast.PathSegment, site: Site): AnyRegion[] {
  const declared = namedLifetimes(def);
  const written = segment.arguments?.lifetimes ?? [];
  const mayHide = !def.parent && written.length === 0;
  if (!mayHide && written.length !== declared.length) {
    const counts = { name: def.name, expected: declared.length, found: written.length };
    report(site, segment.span, messages.lifetimeArgumentCount(counts));
    site.meet?.(UNKNOWN);
    return declared.map(() => UNKNOWN);
  }
  return declared.map((_, index) => {
    const region = mayHide ? site.elide(segment.span, 'hidden') : resolveLifetime(written[index], site);
    site.meet?.(region);
    return region;
  });
}

export function lowerTypeArguments(
  def: GenericDef,
  segment: ast.PathSegment,
  guides: readonly Type[],
  site: Site,
  known: Arguments,
): RegionType[] {
  const args = [...known.args];
  def.generics.params.slice(args.length).forEach((param, position) => {
    const written = segment.arguments?.positional.at(position);
    const guide = guides[param.index] ?? ERROR;
    const fallback = param.syntax?.kind === 'type' && !site.infer && param.syntax.default;
    const soFar = (): Substitution => applying(def, { regions: known.regions, args });
    if (param.syntax?.kind === 'const') args.push(plain(guide));
    else if (written?.kind === 'type')
      args.push(lowerType(written.type, guide, site, objectDefaultOf(param, def, soFar)));
    else
      args.push(fallback ? substitute(lowerInItem(fallback, siteOf(def)), soFar()) : inferred(guide, site));
  });
  return args;
}

/** Outside a body, where the erased type follows from the syntax alone. */
export function lowerInItem(syntax: ast.Type, site: Site): RegionType {
  return lowerType(syntax, erased.lowerType(syntax, site.scope), site);
}

/** The lifetimes that a type parameter is said to outlive, beside it or in the `where` clause. */
function writtenOutlives(param: GenericParam, def: GenericDef): ast.Lifetime[] {
  const isParam = ({ type }: ast.WherePredicate): boolean =>
    type.kind === 'path' && type.path.segments.length === 1 && type.path.segments[0].name === param.name;
  const beside = param.syntax ?? (def.kind === 'trait' ? def.syntax : null);
  return [
    ...(beside && 'outlives' in beside ? beside.outlives : []),
    ...def.generics.predicates.filter(isParam).flatMap(({ outlives }) => outlives),
  ];
}

function argumentFor({ name }: ast.Lifetime, { lifetimes, regions }: Substitution): AnyRegion {
  if (name === "'static") return STATIC;
  return regions[lifetimes.findIndex((lifetime) => lifetime.name === name)] ?? UNKNOWN;
}

function objectDefaultOf(param: GenericParam, def: GenericDef, args: () => Substitution): ObjectDefault {
  const [first, ...others] = def.kind === 'fn' ? [] : writtenOutlives(param, def);
  if (!first) return null;
  return others.some(({ name }) => name !== first.name) ? 'ambiguous' : argumentFor(first, args());
}

function lowerDyn(
  syntax: ast.Type & { kind: 'dyn' },
  guide: TypeOf<'dyn'>,
  site: Site,
  objectDefault: ObjectDefault,
): RegionType {
  const main = syntax.bounds.find(({ path }) => resolveTrait(path, site.scope) === guide.def);
  if (!main) return inferred(guide, site);
  const traitArgs = guide.args.slice(0, guide.args.length - guide.bindings.length);
  const valueGuides = guide.args.slice(traitArgs.length);
  const guides: BoundGuides = {
    args: [UNIT, ...traitArgs],
    value: ({ name }) => valueGuides[guide.bindings.findIndex((def) => def.name === name.name)] ?? ERROR,
  };
  const [clause] = lowerBound(main, guide.def, plain(UNIT), site, guides);
  const values = guide.bindings.map(
    (def, index) =>
      clause.bindings.find(({ projection }) => (projection.erased as TypeOf<'projection'>).def === def)
        ?.value ?? inferred(valueGuides[index], site),
  );
  const regions = [objectLifetime(syntax, clause, site, objectDefault), ...clause.regions];
  return assemble(guide, regions, [...clause.args.slice(1), ...values], clause.binder);
}

function objectLifetime(
  { outlives: [written, extra], span }: ast.Type & { kind: 'dyn' },
  clause: TraitClause,
  site: Site,
  objectDefault: ObjectDefault,
): AnyRegion {
  if (extra) return report(site, extra.span, messages.severalObjectLifetimes());
  if (written) {
    const region = resolveLifetime(written, site);
    site.meet?.(region);
    return region;
  }
  const implied = new Set(
    selfOutlives(clause).filter((region) => !clause.binder.includes(region as Lifetime)),
  );
  if (implied.has(STATIC)) return STATIC;
  if (implied.size > 1) return report(site, span, messages.ambiguousObjectLifetime());
  if (implied.size === 1) return [...implied][0];
  if (objectDefault === 'ambiguous')
    return site.infer?.region() ?? report(site, span, messages.ambiguousObjectLifetime({}, 'E0228'));
  return objectDefault ?? site.infer?.region() ?? STATIC;
}

/** What a trait and its supertraits ask `Self` to outlive. */
export function selfOutlives(traitRef: TraitRef): AnyRegion[] {
  return traitFamily(traitRef.trait).flatMap((trait) =>
    writtenOutlives(trait.generics.params[0], trait).map((lifetime) =>
      argumentFor(lifetime, applying(trait, upcast(traitRef, trait) ?? NO_ARGUMENTS)),
    ),
  );
}

export function lowerTraitRef(path: ast.Path, self: RegionType, site: Site): TraitRef | null {
  const guide = erased.lowerTraitRef(path, self.erased, site.scope);
  if (!guide || guide.args.some(({ flags }) => flags & HAS_INFER)) return null;
  const known = { regions: NONE, args: [self] };
  const segment = path.segments[path.segments.length - 1];
  return { trait: guide.trait, ...lowerArguments(guide.trait, segment, guide.args, site, known) };
}

/** The erased arguments of a bound's trait, and the erased value of each of its `Name = Type`s. */
interface BoundGuides {
  args: readonly Type[];
  value(constraint: ast.AssociatedConstraint & { type: ast.Type }): Type;
}

export function lowerOutlives(
  longer: RegionType | AnyRegion,
  lifetime: ast.Lifetime,
  site: Site,
): OutlivesClause {
  return { kind: 'outlives', longer, shorter: resolveLifetime(lifetime, site), span: lifetime.span };
}

export function lowerBounds({ bounds, outlives }: ast.Bounds, self: RegionType, site: Site): Clause[] {
  const value: BoundGuides['value'] = ({ type }) => erased.lowerType(type, site.scope);
  return [
    ...outlives.map((lifetime) => lowerOutlives(self, lifetime, site)),
    ...bounds.flatMap((bound) => {
      const guide = bound.maybe ? null : erased.lowerTraitRef(bound.path, self.erased, site.scope);
      return guide ? lowerBound(bound, guide.trait, self, site, { args: guide.args, value }) : [];
    }),
  ];
}

/** After the bound itself come those that it puts on associated types. */
function lowerBound(
  bound: ast.Bound,
  trait: TraitDef,
  self: RegionType,
  outer: Site,
  guides: BoundGuides,
): [TraitClause, ...Clause[]] {
  const { binder, site } = enterBinder(bound.binder, outer);
  const segment = bound.path.segments[bound.path.segments.length - 1];
  const { constraints = [], positional = [], isCall = false } = segment.arguments ?? {};
  const guideOf = (constraint: ast.AssociatedConstraint): Type =>
    constraint.type ? guides.value({ ...constraint, type: constraint.type }) : ERROR;
  let traitRef: TraitRef;
  let output: RegionType | undefined;
  if (isCall && positional[0].kind === 'type' && positional[0].type.kind === 'tuple') {
    const [inputs, tuple = ERROR] = [positional[0].type.elements, guides.args[1]];
    const parts = [...inputs, constraints[0].type];
    const types = lowerCall(parts, [...tuple.args, guideOf(constraints[0])], site, binder);
    output = types.pop();
    traitRef = { trait, regions: NONE, args: [self, assemble(tuple, NONE, types)] };
  } else {
    traitRef = {
      trait,
      ...lowerArguments(trait, segment, guides.args, site, { regions: NONE, args: [self] }),
    };
  }
  const bindings: TraitClause['bindings'][number][] = [];
  const nested: Clause[] = [];
  const objectDefault = segment.arguments?.lifetimes.length ? 'ambiguous' : null;
  for (const constraint of constraints) {
    const projection = constrainedType(constraint.name, traitRef, site);
    if (!projection) continue;
    nested.push(...lowerBounds(constraint, projection, site));
    if (!constraint.type) continue;
    const value = output ?? lowerType(constraint.type, guideOf(constraint), site, objectDefault);
    const name = undecidedIn(value, binder, projection);
    if (name) report(site, constraint.type.span, messages.boundOnlyInResult({ name }, 'E0582'));
    bindings.push({ projection, value });
  }
  return [
    { kind: 'trait', binder, ...traitRef, bindings },
    ...nested.map((clause) => bindIn(clause, binder)),
  ];
}

/** Puts the clause under a `for<'a>`. */
export function bindIn(clause: Clause, binder: readonly Lifetime[]): Clause {
  if (binder.length === 0) return clause;
  if (clause.kind === 'trait') return { ...clause, binder: [...binder, ...clause.binder] };
  // `for<'a> T: 'a` is `T: 'static`.
  const bound: AnyRegion[] = [];
  forEachRegionIn(clause, (region) => binder.includes(region as Lifetime) && bound.push(region));
  return bound.length === 1 && bound[0] === clause.shorter ? { ...clause, shorter: STATIC } : clause;
}

function constrainedType(segment: ast.PathSegment, traitRef: TraitRef, site: Site): RegionType | null {
  const trait = traitFamily(traitRef.trait).find((member) => membersOf(member).types.has(segment.name));
  const owner = trait && upcast(traitRef, trait);
  if (!owner) return null;
  const args = owner.args.map((arg) => arg.erased);
  const guide = erased.projectionIn({ trait, args }, segment, site.scope);
  return guide?.kind === 'projection' ? lowerProjection(guide, segment, owner, site) : null;
}

/** Most traits have no arguments but `Self`, so there is nothing to look up. */
function bareTraitRef(trait: TraitDef, self: RegionType): TraitRef | null {
  const isBare = trait.generics.params.length === 1 && namedLifetimes(trait).length === 0;
  return isBare ? { trait, regions: NONE, args: [self] } : null;
}

/** The first of a parameter's bounds that leads to `wanted`. Its faults are reported where it is declared. */
function boundLeadingTo(param: GenericParam, owner: GenericDef, wanted: TraitDef): TraitRef | null {
  const site: Site = { ...siteOf(owner), faults: [], elide: () => UNKNOWN };
  const bound = writtenBounds(param, owner).find(({ path }) => {
    const trait = resolveTrait(path, site.scope);
    return trait && traitFamily(trait).includes(wanted);
  });
  return bound ? lowerTraitRef(bound.path, plain(paramType(param)), site) : null;
}

/** The same reference as one to a supertrait. */
export function upcast(traitRef: TraitRef, wanted: TraitDef): TraitRef | null {
  const { trait, args } = traitRef;
  const known = trait === wanted ? traitRef : bareTraitRef(wanted, args[0]);
  if (known) return known;
  const parent = supertraitTowards(trait, wanted);
  return parent && upcast({ ...parent, ...substituteArguments(parent, applying(trait, traitRef)) }, wanted);
}

const supertraitsOf = memoize<TraitDef, Map<TraitDef, TraitRef | null>>(() => new Map());

function supertraitTowards(trait: TraitDef, wanted: TraitDef): TraitRef | null {
  const known = supertraitsOf(trait);
  if (!known.has(wanted)) {
    known.set(wanted, null);
    const parent = boundLeadingTo(trait.generics.params[0], trait, wanted);
    if (parent && !traitFamily(parent.trait).includes(trait)) known.set(wanted, parent);
  }
  return known.get(wanted) ?? null;
}

/** The bound that `T::Name` or `Self::Name` goes through. */
function boundInScope(self: RegionType, wanted: TraitDef, { scope: { owner } }: Site): TraitRef | null {
  const bare = bareTraitRef(wanted, self);
  if (bare || !owner) return bare;
  let container = owner;
  while (container.parent) container = container.parent;
  let own: TraitRef | null = null;
  if (container.kind === 'trait') own = identityTraitRef(container);
  else if (container.kind === 'impl') own = traitOf(container).traitRef;
  if (own?.args[0].erased === self.erased && traitFamily(own.trait).includes(wanted)) return own;
  return self.erased.kind === 'param' ? boundLeadingTo(self.erased.def, owner, wanted) : null;
}

export function identityType(adt: AdtDef): RegionType {
  return assemble(erased.selfTypeOf(adt), namedLifetimes(adt), identityArgs(adt).map(plain));
}

export function identityTraitRef(trait: TraitDef): TraitRef {
  return { trait, regions: namedLifetimes(trait), args: identityArgs(trait).map(plain) };
}

// A path may name any of these, so they are lowered in the middle of other types.

/** `elided` are the lifetimes that it leaves out, which are parameters of the impl too. */
export const selfOf = memoize(
  (impl: ImplDef): { type: RegionType; elided: Lifetime[] } => {
    const elided: Lifetime[] = [];
    const site = declaringElided(siteOf(impl), elided, false);
    return { type: lowerType(impl.syntax.selfType, erased.selfTypeOf(impl), site), elided };
  },
  () => ({ type: BROKEN, elided: [] }),
);

export const traitOf = memoize(
  (impl: ImplDef): { traitRef: TraitRef | null; elided: Lifetime[] } => {
    const elided: Lifetime[] = [];
    const { trait } = impl.syntax;
    const site = declaringElided(siteOf(impl), elided, false);
    return { traitRef: trait && lowerTraitRef(trait, selfOf(impl).type, site), elided };
  },
  () => ({ traitRef: null, elided: [] }),
);

export const aliasedType = memoize(
  (def: AliasDef): RegionType => {
    const site = def.parent ? boundSiteOf(def, messages.unnamedInAssociatedType) : siteOf(def);
    return def.syntax.type ? lowerType(def.syntax.type, erased.aliasedType(def), site) : BROKEN;
  },
  () => BROKEN,
);
