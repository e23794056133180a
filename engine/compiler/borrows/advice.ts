/** The ways out of a borrow error. In embassy they are mostly a StaticCell, a Mutex, a Channel or a Cell. */

import type { Span } from '../../base/diagnostic';
import type { Message } from '../../base/message';
import type { Statement, Terminator } from '../mir/body';
import type { Advice } from '../resolve/crate';
import type { FnDef } from '../resolve/definitions';
import type { ClosureDef } from '../typed/tree';
import { printType } from '../types/print';
import type { Type } from '../types/type';
import { headOf, isMutableBorrow, type Access, type Accesses } from './accesses';
import { messages } from './messages';
import { describePlace, nameOf } from './places';
import type { Explanation } from './regions/result';

/** Enough for a borrow that is coerced and wrapped on its way to a call. */
const MOST_HOPS = 6;

function calleeOf(node: Statement | Terminator): FnDef | null {
  return node.kind === 'call' && node.callee.type.kind === 'fnItem' ? node.callee.type.def : null;
}

/** The function that gets what an access moves or borrows, if it goes straight there. */
function receiverOf(accesses: Accesses, { node }: Access): FnDef | null {
  for (let hop = 0; hop < MOST_HOPS && node.kind === 'assign'; hop++) {
    const { local } = node.place;
    const uses: Access[] = accesses.body.locals[local].kind === 'temporary' ? accesses.of(local) : [];
    node = uses.find(({ kind }) => kind !== 'store' && kind !== 'storageLive')?.node ?? node;
  }
  return calleeOf(node);
}

/** The functions that are called with what stands at `span`, or by it. */
function calleesAround({ body }: Accesses, { start, end }: Span): FnDef[] {
  return body.blocks
    .flatMap(({ statements }) => statements)
    .flatMap(
      (statement) =>
        (statement.span.start <= start && statement.span.end >= end && calleeOf(statement)) || [],
    );
}

function isTask(def: FnDef | null): boolean {
  return def?.role?.kind === 'task';
}

function isLibraryType(type: Type, name: RegExp): boolean {
  return type.kind === 'adt' && !type.def.crate.isUser && name.test(type.def.name);
}

export function afterMove(accesses: Accesses, move: Access, isInEarlierRound: boolean): Message {
  const { type } = move.place;
  const names = { ...nameOf(accesses.body, move.place), type: printType(type) };
  if (isLibraryType(type, /^Peri$/)) return messages.movedPeripheral(names);
  if (isTask(receiverOf(accesses, move))) return messages.movedIntoTask(names);
  return (isInEarlierRound ? messages.movedInLoop : messages.movedEarlier)(names);
}

/** For a borrow that has to be `'static`, by what needs it so. */
function forStatic(accesses: Accesses, borrow: Access, span: Span): Message {
  const callees = calleesAround(accesses, span);
  if (callees.some(({ crate, name }) => crate.name === 'embassy_sync' && /send|signal|publish/.test(name)))
    return messages.sendTheData();
  if (!callees.some(isTask) && !isTask(receiverOf(accesses, borrow))) return messages.useStaticCell();
  return messages.lendToTask();
}

function isStatic(why: Explanation): why is Explanation & { kind: 'outlives' } {
  return why.kind === 'outlives' && why.name === "'static";
}

function isHeldByFuture(accesses: Accesses, borrow: Access, why: Explanation): boolean {
  if (borrow.captured?.closure.kind === 'coroutine' || receiverOf(accesses, borrow)?.isAsync) return true;
  if (why.kind !== 'use') return false;
  const { kind } = accesses.body.locals[why.local];
  return (
    kind === 'awaitee' ||
    calleesAround(accesses, borrow.span).some(({ crate }) => crate.name === 'embassy_futures')
  );
}

export function forConflict(accesses: Accesses, borrow: Access, access: Access, why: Explanation): Message {
  const names = nameOf(accesses.body, borrow.place);
  if (borrow.kind === 'fake') return messages.changeInArm();
  if (isStatic(why)) {
    const goesToTask = isMutableBorrow(borrow) && isTask(receiverOf(accesses, borrow));
    return goesToTask ? messages.lentToOneTask(names) : forStatic(accesses, borrow, why.span);
  }
  if (access.kind === 'move') return messages.moveAfterwards(names);
  if (isHeldByFuture(accesses, borrow, why)) return messages.shareBetweenFutures(names);
  if (borrow.captured) return messages.shareWithClosure(names);
  const isElement = [borrow, access].every(({ place }) =>
    place.projection.some(({ kind }) => kind === 'index'),
  );
  return isElement ? messages.splitTheSlice() : messages.finishFirst();
}

export function forShortLife(accesses: Accesses, borrow: Access, why: Explanation): Message {
  const { body } = accesses;
  if (isLibraryType(borrow.place.type, /Guard$|^Ref(Mut)?$/)) return messages.keepTheGuard();
  if (isStatic(why)) return forStatic(accesses, borrow, why.span);
  return describePlace(body, borrow.place)
    ? messages.declareEarlier(nameOf(body, borrow.place))
    : messages.bindIt();
}

export function addMove(closure: ClosureDef): Advice {
  const { file, start, end } = headOf(closure);
  const head = /^(async\s*)?(?=\||$)/.exec(
    closure.crate.sourceMap.files[file]?.text.slice(start, end) ?? '?',
  );
  if (!head) return { help: messages.addMove() };
  const at = start + head[0].length;
  return {
    help: messages.addMove(),
    fix: [{ start: at, end: at, text: head[0] === 'async' ? ' move ' : 'move ' }],
  };
}
