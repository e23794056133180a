/** Refuses writes to, and mutable borrows of, what is not mutable. */

import type { Label } from '../../base/diagnostic';
import type { BitSet } from '../mir/bit-set';
import { closureOf, typeBefore, type Body, type Local } from '../mir/body';
import { solve } from '../mir/dataflow';
import type { Advice } from '../resolve/crate';
import { isBox } from '../resolve/lang';
import { append } from '../resolve/memoize';
import type { ClosureDef, Local as Variable } from '../typed/tree';
import { printType } from '../types/print';
import { blameOf, headOf, isMutableBorrow, type Access, type Accesses } from './accesses';
import { messages } from './messages';
import { describePlace, nameOf, upvarOf } from './places';

type Obstacle = Variable | 'reference' | 'pointer' | 'static' | 'guard' | 'closure' | 'sharedCapture';

/** What stands in the way of changing a place. Behind a `&mut`, its holder need not be `mut`. */
function obstacleTo(body: Body, { place, captured }: Access): Obstacle | null {
  const { variable, kind, static: def } = body.locals[place.local];
  const upvar = upvarOf(body, place);
  // What a closure does with its capture is judged inside it.
  let needsMut = !captured;
  for (let index = place.projection.length - 1; index >= 0; index--) {
    if (index + 1 === upvar?.length) {
      const { type, isByReference, isMutable, variable: outer } = upvar.capture;
      if (isByReference && type.kind === 'ref' && !type.mutable) return 'sharedCapture';
      if (needsMut && !isMutable) return outer;
      return closureOf(body)?.kind === 'fn' ? 'closure' : null;
    }
    const base = typeBefore(body, place, index);
    if (place.projection[index].kind !== 'deref' || isBox(base)) continue;
    if (base.kind === 'pointer') return base.mutable ? null : 'pointer';
    if (base.kind === 'ref' && !base.mutable)
      return index > 0 ? 'reference' : def ? 'static' : kind === 'guardReference' ? 'guard' : 'reference';
    needsMut = false;
  }
  return needsMut && kind === 'variable' && !variable?.mutable ? variable : null;
}

/** Of the suspects, those whose local may have had a value before. The rest give it its first, or are moves' faults. */
function afterFirstValue(accesses: Accesses, suspects: Map<Access, Obstacle>): Access[] {
  const { body } = accesses;
  const facts = new Map(
    [...new Set([...suspects.keys()].map(({ place }) => place.local))].map((local, fact) => [local, fact]),
  );
  function apply(state: BitSet, { kind, place }: Access): void {
    const fact = facts.get(place.local);
    if (fact === undefined || place.projection.length > 0) return;
    if (kind === 'store' || kind === 'storageDead') state.set(fact, kind === 'store');
  }
  const results = solve(body, {
    direction: 'forward',
    size: facts.size,
    start: (state) => facts.forEach((fact, local) => state.set(fact, local <= body.argumentCount)),
    transfer: (state, _, location) => accesses.at(location).forEach((access) => apply(state, access)),
  });
  const found: Access[] = [];
  body.blocks.forEach((_, block) =>
    results.walk(block, (state, _node, location) => {
      for (const access of accesses.at(location))
        if (suspects.has(access) && state.has(facts.get(access.place.local) as number)) found.push(access);
    }),
  );
  return found;
}

export function checkMutability(accesses: Accesses): void {
  const { body } = accesses;
  const suspects = new Map<Access, Obstacle>();
  for (const access of accesses.all) {
    const writes = access.kind === 'store' || (isMutableBorrow(access) && access.kind !== 'activation');
    const obstacle = writes && obstacleTo(body, access);
    if (obstacle) suspects.set(access, obstacle);
  }
  if (suspects.size === 0) return;
  const borrowsOfVariables = new Map<Local, Access[]>();
  for (const access of afterFirstValue(accesses, suspects)) {
    const obstacle = suspects.get(access) as Obstacle;
    const { local } = access.place;
    if (access.kind !== 'store' && obstacle === body.locals[local].variable)
      append(borrowsOfVariables, local, access);
    else report(accesses, access, obstacle);
  }
  for (const [local, borrows] of borrowsOfVariables) {
    const variable = body.locals[local].variable as Variable;
    if (new Set(borrows.map(({ span }) => span.start)).size === 1) report(accesses, borrows[0], variable);
    else reportAtDeclaration(body, variable, borrows);
  }
}

function declareMutable({ name, span }: Variable): Advice {
  if (name === 'self') return { help: messages.declareSelfMutable() };
  const isPlain = span.end - span.start === name.length;
  return {
    help: messages.declareMutable({ name }),
    fix: isPlain ? [{ start: span.start, end: span.start, text: 'mut ' }] : undefined,
  };
}

/** As rustc does when one variable is borrowed mutably in several places. */
function reportAtDeclaration(body: Body, variable: Variable, borrows: Access[]): void {
  const { name, span } = variable;
  const labels = borrows.map((borrow): Label => ({
    span: borrow.span,
    message: messages.borrowedMutablyHere(nameOf(body, borrow.place)),
  }));
  const message = messages.mutateImmutable({ place: name, name }, 'E0596');
  body.owner.crate.error(span, message, { ...declareMutable(variable), labels });
}

function report(accesses: Accesses, access: Access, obstacle: Obstacle): void {
  const { body } = accesses;
  const { crate } = body.owner;
  const { place, kind } = access;
  const span = blameOf(access);
  const names = nameOf(body, place);
  const code = kind === 'store' ? 'E0594' : 'E0596';
  switch (obstacle) {
    case 'static':
      return crate.error(span, messages.mutateStatic(names, code), { help: messages.mutateStaticHelp() });
    case 'guard':
      return crate.error(span, messages.mutateInGuard(names, code), { help: messages.changeInArm() });
    case 'closure':
      return crate.error(span, messages.mutateInFn(names, code), { help: messages.mutateInFnHelp() });
    case 'pointer':
      return crate.error(span, messages.mutateBehindPointer(names, code));
    case 'sharedCapture':
      return crate.error(headOf(body.def as ClosureDef), messages.mutateBehindReference(names, 'E0596'), {
        help: messages.mutateBehindReferenceHelp(),
      });
    case 'reference': {
      const help = messages.mutateBehindReferenceHelp();
      if (describePlace(body, place))
        return crate.error(span, messages.mutateBehindReference(names, code), { help });
      const holder = accesses.lenderOf(place.local);
      if (!holder) return crate.error(span, messages.mutateBorrowedData({}, code), { help });
      return crate.error(span, messages.mutateInside({ type: printType(holder) }, code));
    }
  }
  const { name } = obstacle;
  const isReassignment = kind === 'store' && place.projection.length === 0;
  const message = isReassignment
    ? messages.assignedTwice({ name })
    : messages.mutateImmutable({ ...names, name }, code);
  crate.error(span, message, declareMutable(obstacle));
}
