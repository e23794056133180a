/** Finds the method or associated item that a name means, in rustc's order. */
import { membersOf } from '../resolve/declare';
import {
  fnSyntax,
  isVisible,
  type ConstDef,
  type FnDef,
  type ImplDef,
  type TraitDef,
} from '../resolve/definitions';
import { traitsInScope } from '../resolve/traits';
import type * as ast from '../syntax/ast';
import type { Expr } from '../typed';
import { traitFamily } from '../types/bounds';
import { evaluate } from '../types/goals';
import { inherentImpls } from '../types/impls';
import type { Predicate } from '../types/predicates';
import { selfTypeOf, signatureOf, traitRefOf } from '../types/signatures';
import type { Undecided } from '../types/solver';
import { isUnknown, shallow } from '../types/table';
import { inferType, instantiate, paramType, pointerType, refType, type Type } from '../types/type';
import { asSlice, autoderef, autoref } from './autoderef';
import { derefExpr } from './build';
import type { Context } from './context';
import { messages } from './messages';
import { reportMissingMember } from './missing';

export interface Candidate {
  def: FnDef | ConstDef;
  parent: ImplDef | TraitDef;
  /** For a trait that is known from a bound or a `dyn`, its `Self`. */
  self?: Type;
}

export interface Member<Def> {
  def: Def;
  parentArgs: Type[];
}

/** How a candidate is held against a type: by its `self` parameter, or by the type that it belongs to. */
type Fit = 'receiver' | 'owner';

export function candidateIn(parent: ImplDef | TraitDef, name: string, self?: Type): Candidate[] {
  const def = membersOf(parent).values.get(name);
  return def ? [{ def, parent, self }] : [];
}

/** The traits whose members a type has without any `use`. */
export function boundTraits(context: Context, type: Type): TraitDef[] {
  if (type.kind === 'dyn') return traitFamily(type.def);
  if (type.kind !== 'param') return [];
  return context.solver.environment.flatMap((bound) =>
    bound.kind === 'trait' && bound.args[0] === type ? bound.trait : [],
  );
}

function inherentCandidates(context: Context, type: Type, name: string): Candidate[] {
  return [
    ...inherentImpls(type).flatMap((impl) => candidateIn(impl, name)),
    ...[...new Set(boundTraits(context, type))].flatMap((trait) => candidateIn(trait, name, type)),
  ];
}

function traitCandidates(context: Context, name: string): Candidate[] {
  let container = context.scope.owner;
  while (container?.parent) container = container.parent;
  const own =
    container?.kind === 'impl' ? traitRefOf(container)?.trait : container?.kind === 'trait' && container;
  return [...new Set([...traitsInScope(context.scope, name), ...(own ? [own] : [])])].flatMap((trait) =>
    candidateIn(trait, name),
  );
}

export function isMethod(def: FnDef | ConstDef): def is FnDef {
  return def.kind === 'fn' && fnSyntax(def)?.hasSelf === true;
}

/** Fits the parent's generic arguments to `type`, leaving in `nested` what must hold for that. */
function bind(
  context: Context,
  { def, parent, self }: Candidate,
  type: Type,
  fit: Fit,
  nested: Predicate[],
): Type[] | null {
  const { solver } = context;
  const args = parent.generics.params.map((_, index) => (index === 0 && self ? self : inferType()));
  const owner = parent.kind === 'impl' ? selfTypeOf(parent) : paramType(parent.generics.params[0]);
  const pattern = fit === 'receiver' && def.kind === 'fn' ? signatureOf(def).params[0] : owner;
  return solver.unify(solver.normalize(instantiate(pattern, args), nested), type) ? args.map(shallow) : null;
}

export function applies(context: Context, candidate: Candidate, type: Type, fit: Fit): 'holds' | Undecided {
  const { solver } = context;
  return solver.probe(() => {
    const nested: Predicate[] = [];
    const args = bind(context, candidate, type, fit, nested);
    if (!args) return 'fails';
    solver.require(candidate.parent, args, nested);
    return evaluate(solver, nested);
  });
}

/** Of the first group that has a candidate for `type`, that candidate, with its choice made binding. */
function pick(
  context: Context,
  groups: Candidate[][],
  type: Type,
  fit: Fit,
  segment: ast.PathSegment,
): Member<FnDef | ConstDef> | null {
  for (const group of groups) {
    const verdicts = group.map((candidate) => applies(context, candidate, type, fit));
    const certain = group.filter((_, index) => verdicts[index] === 'holds');
    const [chosen, rival] =
      certain.length > 0 ? certain : group.filter((_, index) => verdicts[index] === 'ambiguous');
    if (!chosen) continue;
    if (rival && rival.def !== chosen.def)
      context.error(segment.span, messages.ambiguousMember({ name: segment.name }));
    const nested: Predicate[] = [];
    const parentArgs = bind(context, chosen, type, fit, nested) ?? [];
    context.oblige(nested, segment.span);
    context.crate.observer?.found(segment, chosen.def);
    return { def: chosen.def, parentArgs };
  }
  return null;
}

function visibleOf(context: Context, candidates: Candidate[]): Candidate[] {
  return candidates.filter(({ def }) => isVisible(def, context.scope.module));
}

/** `Type::name`. Null once its absence has been reported. */
export function findAssociated(
  context: Context,
  type: Type,
  segment: ast.PathSegment,
): Member<FnDef | ConstDef> | null {
  const inherent = inherentCandidates(context, type, segment.name);
  const found =
    pick(context, [visibleOf(context, inherent)], type, 'owner', segment) ??
    pick(context, [traitCandidates(context, segment.name)], type, 'owner', segment);
  if (!found) reportMissingMember(context, { segment, types: [type], inherent, receiver: null });
  return found;
}

/** `receiver.name(..)`, with the receiver dereferenced and borrowed to suit. Null once its absence has been reported. */
export function findMethod(
  context: Context,
  receiver: Expr,
  segment: ast.PathSegment,
): (Member<FnDef> & { receiver: Expr }) | null {
  context.solvePending();
  const steps = [...autoderef(context, receiver)];
  const last = steps[steps.length - 1];
  if (isUnknown(last.type)) context.known(last.type, receiver.span);
  if (shallow(last.type).kind === 'error') return null;
  if (shallow(last.type).kind === 'array') steps.push(asSlice(last));
  const types = steps.map((step) => shallow(step.type));
  const inherent = types.flatMap((type) => inherentCandidates(context, type, segment.name));
  const groups = [visibleOf(context, inherent), traitCandidates(context, segment.name)].map((group) =>
    group.filter(({ def }) => isMethod(def)),
  );
  for (const [index, step] of steps.entries()) {
    for (const [type, adjust] of adjustments(context, step, types[index])) {
      const found = pick(context, groups, type, 'receiver', segment);
      if (found) return { def: found.def as FnDef, parentArgs: found.parentArgs, receiver: adjust() };
    }
  }
  reportMissingMember(context, { segment, types, inherent, receiver });
  return null;
}

function adjustments(context: Context, step: Expr, type: Type): [Type, () => Expr][] {
  const all: [Type, () => Expr][] = [
    [type, () => (type.kind === 'ref' ? autoref(context, derefExpr(step), type.mutable) : step)],
    [refType(type, false), () => autoref(context, step, false)],
    [refType(type, true), () => autoref(context, step, true)],
  ];
  if (type.kind !== 'pointer' || !type.mutable) return all;
  const constant = pointerType(type.args[0], false);
  return [...all, [constant, () => ({ kind: 'cast', operand: step, type: constant, span: step.span })]];
}
