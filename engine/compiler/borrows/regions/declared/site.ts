/** What lifetimes mean where a type is written: which names are in scope, and what one that is left out stands for. */

import type { Diagnostic, Span } from '../../../../base/diagnostic';
import type { Message } from '../../../../base/message';
import { scopeOf, type GenericDef, type Generics, type Module } from '../../../resolve/definitions';
import { memoize } from '../../../resolve/memoize';
import type * as ast from '../../../syntax/ast';
import { selfTypeOf, type TypeScope } from '../../../types/lower';
import type { Type } from '../../../types/type';
import { messages } from './messages';
import { STATIC, UNKNOWN, type AnyRegion, type Lifetime, type RegionType } from './types';

/** How a lifetime is left out: `&T`, `'_`, or a path without its lifetime arguments. */
export type Elision = 'reference' | 'underscore' | 'hidden';

export interface Site {
  scope: TypeScope;
  /** What the `for<'a>`s around it declare. */
  bound: readonly Lifetime[];
  elide(span: Span, how: Elision): AnyRegion;
  faults: Diagnostic[];
  /** In a body, makes what is left to inference. */
  infer: { region(): AnyRegion; type(erased: Type): RegionType } | null;
  /** Hears of each lifetime, as the elision rules need. With a reference's comes what that points at. */
  meet?(region: AnyRegion, referent?: ast.Type): void;
  /** In a function's signature, lowers an `impl Trait`. */
  implTrait?(syntax: ast.Type & { kind: 'impl' }, erased: Type, site: Site): RegionType;
}

/** The faults in the lifetimes of an item's declaration, as far as that has been lowered. */
export const faultsOf = memoize<GenericDef, Diagnostic[]>(() => []);

export function report(
  { faults }: Pick<Site, 'faults'>,
  span: Span,
  message: Message,
  help?: Message,
): AnyRegion {
  faults.push({ severity: 'error', span, message, help });
  return UNKNOWN;
}

function declare({ name }: ast.LifetimeParameter): Lifetime {
  return { name: name.name, span: name.span };
}

const declaredIn = memoize((generics: Generics) => generics.syntax.lifetimes.map(declare));

/** Those between the item's own angle brackets. */
export function namedLifetimes(def: GenericDef): readonly Lifetime[] {
  return declaredIn(def.generics);
}

function findInItems(name: string, def: GenericDef | null): Lifetime | null {
  return def && (namedLifetimes(def).find((each) => each.name === name) ?? findInItems(name, def.parent));
}

/** A place in an item where no lifetime may be left out, such as a field. */
export function siteOf(def: GenericDef): Site {
  const faults = faultsOf(def);
  const elide = (span: Span): AnyRegion =>
    report({ faults }, span, messages.missingLifetime(), messages.nameTheLifetime());
  return { scope: scopeOf(def), bound: [], elide, faults, infer: null };
}

/** A bound, or an impl's associated type, where rustc words that refusal differently. */
export function boundSiteOf(def: GenericDef, forReference = messages.unnamedReference): Site {
  const site = siteOf(def);
  function elide(span: Span, how: Elision): AnyRegion {
    if (how === 'hidden') return site.elide(span, how);
    const message = how === 'reference' ? forReference() : messages.misplacedUnderscore();
    return report(site, span, message, messages.nameTheLifetime());
  }
  return { ...site, elide };
}

/** Each lifetime that is left out there is a new parameter, and is added to `lifetimes`. */
export function declaringElided(site: Site, lifetimes: Lifetime[], mayHide = true): Site {
  function elide(span: Span, how: Elision): AnyRegion {
    if (how === 'hidden' && !mayHide)
      return report(site, span, messages.hiddenLifetime(), messages.showHiddenLifetime());
    return lifetimes[lifetimes.push({ name: null, span }) - 1];
  }
  return { ...site, elide };
}

export function resolveLifetime({ name, span }: ast.Lifetime, site: Site): AnyRegion {
  if (name === "'static") return STATIC;
  if (name === "'_") return site.elide(span, 'underscore');
  const found = site.bound.findLast((each) => each.name === name) ?? findInItems(name, site.scope.owner);
  if (found) return found;
  if (isOfOuterItem(name, site.scope.module)) return report(site, span, messages.outerLifetime({ name }));
  return report(site, span, messages.undeclaredLifetime({ name }), messages.declareLifetime({ name }));
}

function isOfOuterItem(name: string, { owner, parent }: Module): boolean {
  return !!owner && (!!findInItems(name, owner) || (!!parent && isOfOuterItem(name, parent)));
}

/** `outer` is the item whose lifetimes the new ones must not hide. */
export function checkDeclarations(
  parameters: readonly ast.LifetimeParameter[],
  site: Site,
  outer: GenericDef | null,
): void {
  parameters.forEach(({ name: { name, span } }, index) => {
    if (name === "'static") report(site, span, messages.staticAsParameter());
    else if (name === "'_") report(site, span, messages.misplacedUnderscore());
    else if (parameters.findIndex((other) => other.name.name === name) < index)
      report(site, span, messages.lifetimeDeclaredTwice({ name }));
    else if (site.bound.some((each) => each.name === name) || findInItems(name, outer))
      report(site, span, messages.shadowedLifetime({ name }));
  });
}

/** Enters a `for<'a>`. */
export function enterBinder(
  parameters: readonly ast.LifetimeParameter[],
  site: Site,
): { binder: Lifetime[]; site: Site } {
  if (parameters.length === 0) return { binder: [], site };
  checkDeclarations(parameters, site, site.scope.owner);
  const binder = parameters.map(declare);
  const meet: Site['meet'] = (region, referent) => {
    if (!binder.includes(region as Lifetime)) site.meet?.(region, referent);
  };
  return { binder, site: { ...site, bound: [...site.bound, ...binder], meet } };
}

/** As `Self`, or by its own name. rustc does not look through an alias here. */
function namesSelf(type: ast.Type, parent: GenericDef | null): boolean {
  if (type.kind === 'reference') return namesSelf(type.target, parent);
  if (type.kind !== 'path') return type.kind === 'macro';
  if (type.path.qualifier) return namesSelf(type.path.qualifier.type, parent);
  const { name, arguments: list } = type.path.segments[type.path.segments.length - 1];
  const own = parent?.kind === 'impl' ? selfTypeOf(parent) : null;
  if (name === 'Self' || (own?.kind === 'adt' && own.def.name === name)) return true;
  return !!list?.positional.some((arg) => arg.kind === 'type' && namesSelf(arg.type, parent));
}

/** Follows a function's parameters, to learn what a lifetime that is left out of its result stands for. */
export class ElisionRule {
  /** The lifetimes of each parameter that has any. */
  private readonly candidates: Set<AnyRegion>[] = [];
  private readonly ofSelf = new Set<AnyRegion>();

  /** The site of the next parameter. */
  parameter(site: Site, isSelf = false): Site {
    const found = new Set<AnyRegion>();
    const meet = (region: AnyRegion, referent?: ast.Type): void => {
      if (isSelf) {
        if (referent && namesSelf(referent, site.scope.owner?.parent ?? null)) this.ofSelf.add(region);
      } else if (found.size === 0) this.candidates.push(found.add(region));
      else found.add(region);
    };
    return { ...site, meet };
  }

  result(site: Site): Site {
    const all = this.ofSelf.size > 0 ? [...this.ofSelf] : this.candidates.flatMap((found) => [...found]);
    function elide(span: Span): AnyRegion {
      if (all.length === 1 || all.includes(UNKNOWN)) return all.length === 1 ? all[0] : UNKNOWN;
      const help = all.length === 0 ? messages.nothingToBorrowFrom() : messages.severalToBorrowFrom();
      return report(site, span, messages.missingLifetime(), help);
    }
    return { ...site, elide, meet: undefined };
  }
}
