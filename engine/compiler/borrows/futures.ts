/** Holds what a future captures, and what it keeps across an await, to the `Send` and `Sync` that are asked of it. */

import type { Label, Span } from '../../base/diagnostic';
import { checkedBodyOf, type FutureBound } from '../infer/body';
import type { LocalDecl } from '../mir/body';
import { builtMirOf } from '../mir/transform/queries';
import { findSavedLocals } from '../mir/transform/saved-locals';
import type { Advice } from '../resolve/crate';
import { membersOf } from '../resolve/declare';
import { fnSyntax, type BodyOwner } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import type { ClosureDef } from '../typed/tree';
import { componentTypes } from '../types/builtin';
import { newGoal, solve, type Goal } from '../types/goals';
import { traitRefOf } from '../types/lower';
import { declaredBounds, implementing } from '../types/predicates';
import { printType } from '../types/print';
import { signatureOf } from '../types/signatures';
import { Solver } from '../types/solver';
import { instantiate, type Type } from '../types/type';
import { messages } from './messages';

interface Kept {
  local: LocalDecl;
  /** The first await that it lives across. */
  across: Span;
}

/** The library's bodies are not the real crates', so its futures count as keeping only their arguments. */
const keptBy = memoize((def: ClosureDef): Kept[] => {
  if (def.crate.isLibrary || checkedBodyOf(def.owner).hasErrors) return [];
  const body = builtMirOf(def);
  const kept = new Map<LocalDecl, Kept>();
  for (const { block, saved } of findSavedLocals(body).points) {
    for (const local of saved.map((index) => body.locals[index])) {
      if (!kept.has(local) && !local.static)
        kept.set(local, { local, across: body.blocks[block].terminator.span });
    }
  }
  return [...kept.values()];
});

/** What a trait's `-> impl Future + Send` asks of the function that implements it. */
function boundsFromTrait(owner: BodyOwner): FutureBound[] {
  const trait = owner.parent?.kind === 'impl' && traitRefOf(owner.parent)?.trait;
  const declared = trait && membersOf(trait).values.get(owner.name);
  if (owner.kind !== 'fn' || !declared || declared.kind !== 'fn') return [];
  const span = fnSyntax(owner)?.result?.span ?? owner.span;
  const { result } = signatureOf(declared);
  return (result.kind === 'opaque' ? declaredBounds(result) : []).flatMap((bound) =>
    bound.kind === 'trait' &&
    bound.args[0] === result &&
    (bound.trait === lang.send || bound.trait === lang.sync)
      ? { trait: bound.trait, future: signatureOf(owner).result, span }
      : [],
  );
}

export function checkFutures(owner: BodyOwner): void {
  for (const { trait, future, span } of [...checkedBodyOf(owner).futureBounds, ...boundsFromTrait(owner)]) {
    const solver = new Solver(span, owner);
    const seen = new Set<string>();
    solver.contentsOfFuture = (coroutine, wanted) => {
      // A fault is found on the first visit, and futures may await the same one by very many ways.
      const key = `${coroutine.id} ${wanted.id}`;
      if (seen.has(key)) return [];
      seen.add(key);
      const kept = keptBy(coroutine.def).map(({ local }) => instantiate(local.type, coroutine.args));
      return [...new Set([...componentTypes(coroutine), ...kept])];
    };
    const failures: Goal<null>[] = [];
    solve(solver, [newGoal(implementing(trait, future), null)], (goal) => failures.push(goal));
    if (failures.length === 0) continue;
    const { isGeneric, ...advice } = culpritOf(solver, failures[0]);
    const word = trait === lang.send ? messages.futureNotSend : messages.futureNotSync;
    // rustc's error has no code if it can point at the value by its type.
    owner.crate.error(span, word({}, isGeneric ? 'E0277' : undefined), advice);
  }
}

/** Names the value at fault in the innermost of the user's futures. */
function culpritOf(solver: Solver, failed: Goal<null>): Advice & { isGeneric: boolean } {
  for (let goal = failed; goal.parent; goal = goal.parent) {
    const future = solver.resolve(goal.parent.predicate.args[0]);
    if (future.kind !== 'coroutine' || !future.def.crate.isUser || goal.predicate.kind !== 'trait') continue;
    const held = solver.resolve(goal.predicate.args[0]);
    const isAtFault = ({ type }: { type: Type }): boolean =>
      solver.settled(instantiate(type, future.args)) === held;
    const names = { type: printType(held), trait: goal.predicate.trait.name };
    const label = (span: Span, name = '#'): Label => ({
      span,
      message: name.startsWith('#') ? messages.keptTemporary(names) : messages.keptValue({ ...names, name }),
    });
    const capture = future.def.captures.find(isAtFault);
    if (capture)
      return {
        labels: [label(capture.variable.span, capture.name)],
        help: messages.captureSendOnly(),
        isGeneric: printType(capture.type) !== names.type,
      };
    const kept = keptBy(future.def).find(({ local }) => isAtFault(local));
    if (!kept) continue;
    const { local, across } = kept;
    return {
      labels: [label(local.span, local.variable?.name), { span: across, message: messages.keptAcrossHere() }],
      help: local.kind === 'awaitee' ? messages.captureSendOnly() : messages.endBeforeAwait(),
      isGeneric: printType(local.type) !== names.type,
    };
  }
  return { help: messages.captureSendOnly(), isGeneric: true };
}
