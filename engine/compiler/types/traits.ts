/** What is known of traits from their names alone, before any type is lowered. */
import { membersOf } from '../resolve/declare';
import {
  scopeOf,
  type GenericDef,
  type GenericParam,
  type Scope,
  type TraitDef,
} from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { resolvePath } from '../resolve/paths';
import type * as ast from '../syntax/ast';
import { reportCycle, typeError } from './errors';
import { messages } from './messages';

export function resolveTrait(path: ast.Path, scope: Scope): TraitDef | null {
  if (path.qualifier) return null;
  const { def, segment, rest } = resolvePath(path, 'type', scope, { code: 'E0405' });
  if (def.kind === 'trait' && rest.length === 0) return def;
  scope.module.crate.mayLackTraits = true;
  if (def.kind !== 'error') typeError(scope, path.span, messages.notATrait({ name: segment.name }));
  return null;
}

/** The bounds written on a parameter, beside it or in the `where` clauses of `owner` and its parents. */
export function writtenBounds(param: GenericParam, owner: GenericDef | null): ast.Bound[] {
  if (!owner) return param.bounds;
  const isParam = ({ type }: ast.WherePredicate): boolean =>
    type.kind === 'path' &&
    !type.path.qualifier &&
    type.path.segments.length === 1 &&
    type.path.segments[0].name === param.name;
  return [
    ...writtenBounds(param, owner.parent),
    ...owner.generics.predicates.filter(isParam).flatMap(({ bounds }) => bounds),
  ];
}

/** A trait and all its supertraits. Only names are resolved, so that bounds may mention each other's types. */
export const traitFamily = memoize(
  (trait: TraitDef): TraitDef[] => {
    const parents = writtenBounds(trait.generics.params[0], trait).flatMap(
      (bound) => resolveTrait(bound.path, scopeOf(trait)) ?? [],
    );
    return [...new Set([trait, ...parents.flatMap(traitFamily)])];
  },
  (trait) => reportCycle(trait, []),
);

export function declaresType(trait: TraitDef | null, name: string): boolean {
  return trait !== null && traitFamily(trait).some((member) => membersOf(member).types.has(name));
}

export function isAutoTrait(trait: TraitDef): boolean {
  return trait === lang.send || trait === lang.sync || trait === lang.unpin;
}
