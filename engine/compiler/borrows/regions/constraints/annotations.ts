/** The lifetimes that a body writes, in types and in the paths to items. */

import type { AdtDef, ConstDef, FnDef, GenericDef } from '../../../resolve/definitions';
import { resolvePath } from '../../../resolve/paths';
import type * as ast from '../../../syntax/ast';
import type { Annotation, WrittenPath } from '../../../typed/tree';
import { adtType, type Type } from '../../../types/type';
import { boundLifetimesOf } from '../declared/clauses';
import { requirementsOf } from '../declared/implied';
import {
  lowerArguments,
  lowerPath,
  lowerTraitRef,
  lowerType,
  lowerTypeArguments,
  selfOf,
} from '../declared/lower';
import { messages } from '../declared/messages';
import { lifetimesOf } from '../declared/signatures';
import { report, resolveLifetime, type Site } from '../declared/site';
import { assemble, NONE, type Arguments, type RegionType } from '../declared/types';
import { INVARIANT } from '../declared/variance';
import type { Prover } from './prover';

/** What follows is blamed on the annotation, until the cause is set again. */
export function annotatedType(prover: Prover, { syntax, scope }: Annotation, erased: Type): RegionType {
  prover.blame('annotation', syntax.span);
  const written = lowerType(syntax, erased, prover.siteIn(scope));
  prover.proveAll(requirementsOf(written), prover.identity);
  return prover.localize(written);
}

/** Holds the generic arguments that are inferred for an item to what the path to it says. */
export function applyPath(
  prover: Prover,
  path: WrittenPath | undefined,
  def: FnDef | ConstDef | AdtDef,
  actual: Arguments,
): void {
  const hasRegions = actual.regions.length > 0 || actual.args.some((arg) => arg.hasRegions);
  if (!path || !(hasRegions || path.syntax.segments.some((segment) => segment.arguments?.lifetimes.length)))
    return;
  const { cause } = prover;
  prover.blame('genericArgument', path.syntax.span);
  const reader = new PathReader(prover, path, actual);
  if (def.kind === 'const') reader.parentOf(def);
  else if (def.kind !== 'fn') reader.variantOf(def);
  else if (def.syntax.kind === 'variant') reader.variantOf(def.syntax.adt);
  else reader.function(def);
  prover.cause = cause;
}

class PathReader {
  private readonly path: ast.Path;
  private readonly last: ast.PathSegment;
  /** All of the path but its last segment. */
  private readonly prefix: ast.Path;
  private readonly site: Site;
  private readonly guides: Type[];

  constructor(
    private readonly prover: Prover,
    { syntax, scope }: WrittenPath,
    private readonly actual: Arguments,
  ) {
    this.path = syntax;
    this.last = syntax.segments[syntax.segments.length - 1];
    this.prefix = { ...syntax, segments: syntax.segments.slice(0, -1) };
    this.site = prover.siteIn(scope);
    this.guides = actual.args.map(({ erased }) => erased);
  }

  variantOf(adt: AdtDef): void {
    const { path, last, site, guides, actual } = this;
    const type = assemble(adtType(adt, guides), actual.regions, actual.args);
    if (adt.kind === 'struct') return this.equateType(path, type);
    if (last.arguments) this.equate(lowerArguments(adt, last, guides, site));
    else if (path.qualifier || resolvePath(path, 'value', site.scope).rest.length > 0)
      this.equateType(this.prefix, type);
  }

  function(def: FnDef): void {
    const { last, site, guides, actual } = this;
    this.parentOf(def);
    if (!last.arguments) return;
    const inherited = { regions: NONE, args: actual.args.slice(0, def.generics.parentCount) };
    this.equate({ regions: NONE, args: lowerTypeArguments(def, last, guides, site, inherited) });

    const written = last.arguments.lifetimes.map((lifetime) => resolveLifetime(lifetime, site));
    const outer = actual.regions.slice(0, def.parent ? lifetimesOf(def.parent).length : 0);
    const counts = { name: def.name, expected: actual.regions.length - outer.length, found: written.length };
    const hasLate = boundLifetimesOf(def).late.length > 0;
    if (written.length === 0 || (hasLate && (this.isMethodCall(def) || counts.found === counts.expected)))
      return;
    if (hasLate) report(site, last.arguments.lifetimes[0].span, messages.lateBoundArgument());
    else if (counts.found !== counts.expected)
      report(site, last.span, messages.lifetimeArgumentCount(counts));
    else this.equate({ regions: [...outer, ...written], args: NONE });
  }

  /** The type or trait before the name of an associated item. */
  parentOf(def: FnDef | ConstDef): void {
    const { path, site, actual } = this;
    const { parent } = def;
    if (!parent || this.isMethodCall(def)) return;
    if (parent.kind === 'impl') {
      const substitution = { lifetimes: lifetimesOf(parent), ...actual };
      return this.equateType(this.prefix, this.prover.instantiate(selfOf(parent).type, substitution));
    }
    const [self] = actual.args;
    const resolved = path.qualifier ? null : resolvePath(path, 'value', site.scope);
    if (resolved?.def.kind === 'trait') {
      const known = { regions: NONE, args: [self] };
      return this.equate(lowerArguments(resolved.def, resolved.segment, this.guides, site, known));
    }
    this.equateType(this.prefix, self);
    const written = path.segments.length === 1 && path.qualifier?.trait;
    const traitRef = written && lowerTraitRef(written, self, site);
    if (traitRef) this.equate(traitRef);
  }

  private isMethodCall({ parent }: GenericDef): boolean {
    return !!parent && !this.path.qualifier && this.path.segments.length === 1;
  }

  private equate(written: Arguments): void {
    const { prover } = this;
    prover.proveAll(written.args.flatMap(requirementsOf), prover.identity);
    prover.equateArguments(prover.instantiateArguments(written, prover.identity), this.actual);
  }

  private equateType(path: ast.Path, type: RegionType): void {
    const { prover } = this;
    prover.relate(prover.localize(lowerPath(path, type.erased, this.site)), type, INVARIANT);
  }
}
