/** The borrow checker: all that Rust refuses in a body whose types are right. It follows RFC 2094, and rustc. */

import { bodyOf, checkedBodyOf } from '../infer/body';
import { builtMirOf } from '../mir/transform/queries';
import type { BodyOwner } from '../resolve/definitions';
import type { ClosureDef } from '../typed/tree';
import { forEachExpr } from '../typed/walk';
import { Accesses } from './accesses';
import { reportClashes } from './clashes';
import { findClashes } from './loans';
import { messages } from './messages';
import { inferRegions } from './regions/infer';
import { checkFutures } from './futures';
import { checkLending } from './lending';
import { checkMoves } from './moves';
import { checkMutability } from './mutability';
import { checkPackedFields } from './packed';

/**
 * Checks the closures, async blocks and `const` blocks inside it too. Lifetimes run through other items' signatures,
 * so loans are followed only if those are `allRight`.
 */
export function checkBorrows(owner: BodyOwner, allRight: boolean): void {
  if (checkedBodyOf(owner).hasErrors) return;
  checkFutures(owner);
  checkLending(owner);
  if (owner.kind === 'fn' && owner.generated) return;
  const hasRegions = allRight && checkRegions(owner);
  const defs = new Set<BodyOwner | ClosureDef>([owner]);
  for (const def of defs) {
    if (owner.crate.hasTooManyErrors) return;
    const body = builtMirOf(def);
    for (const inner of bodiesIn(def)) defs.add(inner);
    const accesses = new Accesses(body);
    checkMoves(accesses);
    checkMutability(accesses);
    checkPackedFields(accesses);
    if (hasRegions) checkLoans(accesses);
  }
}

/** Of the whole item. Says whether its lifetimes could be told. */
function checkRegions(owner: BodyOwner): boolean {
  const { undecided, errors } = inferRegions(builtMirOf(owner));
  if (undecided) owner.crate.unsupported(undecided, messages.undecided());
  else for (const { span, message, ...advice } of errors) owner.crate.error(span, message, advice);
  return !undecided;
}

function checkLoans(accesses: Accesses): void {
  const regions = inferRegions(accesses.body);
  reportClashes(accesses, regions, findClashes(accesses, regions));
}

function bodiesIn(def: BodyOwner | ClosureDef): (BodyOwner | ClosureDef)[] {
  const inner: (BodyOwner | ClosureDef)[] = [];
  forEachExpr(('owner' in def ? def.body : bodyOf(def)).value, (expr) => {
    if (
      expr.kind === 'closure' ||
      (expr.kind === 'const' && expr.def.value?.kind === 'const' && !expr.def.type)
    )
      inner.push(expr.def);
  });
  return inner;
}
