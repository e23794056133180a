/** Finds the method or associated item that a name means, in rustc's order. */
import { isVisible, type ConstDef, type FnDef } from '../resolve/definitions';
import { isBox, lang } from '../resolve/lang';
import { traitsInScope } from '../resolve/traits';
import type * as ast from '../syntax/ast';
import type { Expr } from '../typed/tree';
import { inherentImpls } from '../types/impls';
import { traitRefOf } from '../types/lower';
import type { Predicate } from '../types/predicates';
import { isUnknown, shallow } from '../types/table';
import { pointerType, refType, type Type } from '../types/type';
import { asSlice, autoderef, autoref } from './autoderef';
import { derefExpr } from './build';
import { applies, bind, boundTraits, candidateIn, isMethod, type Candidate, type Fit } from './candidates';
import type { Context } from './context';
import { messages } from './messages';
import { reportMissingMember } from './missing';

export interface Member<Def> {
  def: Def;
  parentArgs: Type[];
}

function inherentCandidates(context: Context, type: Type, name: string): Candidate[] {
  return [
    ...inherentImpls(type, context.crate, name).flatMap((impl) => candidateIn(impl, name)),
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
      const offered = hidesIntoIterator(context, type, segment)
        ? groups.map((group) => group.filter(({ parent }) => parent !== lang.intoIterator))
        : groups;
      const found = pick(context, offered, type, 'receiver', segment);
      if (found) return { def: found.def as FnDef, parentArgs: found.parentArgs, receiver: adjust() };
    }
  }
  reportMissingMember(context, { segment, types, inherent, receiver });
  return null;
}

/** In the editions from before they could be iterated by value, `.into_iter()` borrows an array or a boxed slice. */
function hidesIntoIterator({ crate: { edition } }: Context, type: Type, { name }: ast.PathSegment): boolean {
  if (name !== 'into_iter') return false;
  return type.kind === 'array'
    ? edition < 2021
    : edition < 2024 && isBox(type) && shallow(type.args[0]).kind === 'slice';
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
