/** Everything that a body does to a place, in the terms that the checks go by. */

import type { Span } from '../../base/diagnostic';
import type { Body, Local, Location, Place, Statement, Terminator } from '../mir/body';
import { forEachUse, type Use } from '../mir/visit';
import { lang } from '../resolve/lang';
import { append } from '../resolve/memoize';
import type { Capture, ClosureDef } from '../typed/tree';
import type { Type } from '../types/type';

export type AccessKind =
  | Exclude<Use, 'inspect' | 'mention'>
  | 'discriminant'
  | 'length'
  /** Needs a value there, and clashes with no loan. */
  | 'fakeRead'
  /** The drop of the old value in an assignment. */
  | 'replace'
  /** Where a two-phase borrow starts to exclude readers. */
  | 'activation';

export interface Access {
  kind: AccessKind;
  place: Place;
  span: Span;
  node: Statement | Terminator;
  location: Location;
  /** Set if it is done to make a closure or coroutine. */
  captured: { closure: ClosureDef; capture: Capture } | null;
  /** Of a two-phase borrow, its activation, and the other way round. */
  otherPhase: Access | null;
}

function kindOf(use: Exclude<Use, 'mention'>, node: Statement | Terminator): AccessKind {
  if (use === 'drop') return node.kind === 'drop' && node.replaces ? 'replace' : 'drop';
  if (use !== 'inspect') return use;
  return node.kind === 'ifVariant' ? 'discriminant' : node.kind === 'fakeUse' ? 'fakeRead' : 'length';
}

/** Whether a pattern looks at the place, as against binding it. */
function isTest(use: Use, node: Statement | Terminator): boolean {
  return use === 'inspect' || (node.kind === 'assign' && node.value.kind === 'binary');
}

export class Accesses {
  /** In the order of the blocks. */
  readonly all: Access[] = [];
  /** For each block, by the index of the statement or terminator. */
  readonly byLocation: Access[][][];
  private readonly byLocal = new Map<Local, Access[]>();
  /** The two-phase borrows whose references have not been used yet, by the temporary that holds each. */
  private readonly reserved = new Map<Local, Access>();

  constructor(readonly body: Body) {
    this.byLocation = body.blocks.map(({ statements, terminator }, block) =>
      [...statements, terminator].map((node, index) => this.gather(node, { block, index })),
    );
  }

  at({ block, index }: Location): Access[] {
    return this.byLocation[block][index];
  }

  of(local: Local): Access[] {
    return this.byLocal.get(local) ?? [];
  }

  /** The type whose `Deref` or `Index` gave the reference in a local, as an `Rc`'s does. */
  lenderOf(local: Local): Type | null {
    const node = this.of(local).find(({ kind }) => kind === 'store')?.node;
    const callee = node?.kind === 'call' ? node.callee.type : null;
    const trait = callee?.kind === 'fnItem' && callee.def.parent;
    return callee && (trait === lang.deref || trait === lang.index) ? callee.args[0] : null;
  }

  private gather(node: Statement | Terminator, location: Location): Access[] {
    const found: Access[] = [];
    const add = (kind: AccessKind, place: Place, span: Span): Access => {
      const access = { kind, place, span, node, location, captured: null, otherPhase: null };
      found.push(access);
      this.all.push(access);
      append(this.byLocal, place.local, access);
      return access;
    };
    forEachUse(this.body, node, (place, use, span) => {
      if (use === 'mention') return;
      const access = add(kindOf(use, node), place, (isTest(use, node) && place.matchedAt) || span);
      const borrow = use === 'move' && this.reserved.get(place.local);
      if (borrow) {
        this.reserved.delete(place.local);
        borrow.otherPhase = add('activation', borrow.place, node.span);
        borrow.otherPhase.otherPhase = borrow;
      }
      if (use === 'twoPhase' && node.kind === 'assign') this.reserved.set(node.place.local, access);
    });
    if (node.kind === 'await') add('store', node.destination, node.span);
    this.markCaptures(node, found);
    return found;
  }

  private markCaptures(node: Statement | Terminator, own: Access[]): void {
    if (node.kind !== 'assign' || node.value.kind !== 'aggregate') return;
    const { type } = node.place;
    if (type.kind !== 'closure' && type.kind !== 'coroutine') return;
    node.value.fields.forEach((field, index) => {
      let access = own.find(({ place }) => field.kind !== 'constant' && place === field.place);
      while (access && this.isHeld(access.place)) access = this.sourceOf(access.place.local);
      if (access) access.captured = { closure: type.def, capture: type.def.captures[index] };
    });
  }

  private isHeld({ local, projection }: Place): boolean {
    return projection.length === 0 && this.body.locals[local].kind === 'temporary';
  }

  /** What is read or borrowed to give a temporary that has just been made its value. */
  private sourceOf(temporary: Local): Access | undefined {
    const store = this.of(temporary).find(({ kind }) => kind === 'store');
    const first = store && this.all[this.all.lastIndexOf(store) - 1];
    return first?.node === store?.node ? first : undefined;
  }
}

/** The `||` of a closure, or the `async` of a block. */
export function headOf({ span, body }: ClosureDef): Span {
  const end = body.value.span.start;
  return end > span.start && end < span.end ? { ...span, end } : span;
}

/** Where rustc reports it: a capture counts as done at its closure's head. */
export function blameOf({ captured, span }: Access): Span {
  return captured ? headOf(captured.closure) : span;
}

export function isMutableBorrow({ kind }: Access): boolean {
  return kind === 'mutable' || kind === 'twoPhase' || kind === 'activation' || kind === 'rawMut';
}
