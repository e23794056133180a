/** Tells of each clash with rustc's code and place, and labels the borrow, the clash and the later use. */

import type { Label, Span } from '../../base/diagnostic';
import type { Message } from '../../base/message';
import { closureOf, RETURN_PLACE, START_BLOCK, typeBefore, type Body } from '../mir/body';
import { dumpPlace } from '../mir/dump';
import type { Advice } from '../resolve/crate';
import { hasDropImpl } from '../types/instances';
import { printType } from '../types/print';
import { signatureOf } from '../types/signatures';
import { HAS_OPAQUE } from '../types/type';
import { blameOf, headOf, isMutableBorrow, type Access, type Accesses } from './accesses';
import { addMove, forConflict, forShortLife } from './advice';
import type { Clash, Loan } from './loans';
import { messages } from './messages';
import { describePlace, nameOf, upvarOf } from './places';
import type { Explanation, RegionResult } from './regions/result';

interface Report extends Advice {
  span: Span;
  message: Message;
}

export function reportClashes(accesses: Accesses, regions: RegionResult, clashes: Clash[]): void {
  const { crate } = accesses.body.owner;
  const outlived = new Set<Loan>();
  const reported = new Set<string>();
  for (const { loan, access } of clashes) {
    const endsLife = !access || access.kind === 'drop' || access.kind === 'storageDead';
    if (crate.hasTooManyErrors || (endsLife && outlived.has(loan))) continue;
    if (endsLife) outlived.add(loan);
    // `n += 1` both reads and writes, and is one mistake.
    const key = !endsLife && `${access.span.start} ${dumpPlace(access.place)}`;
    if (key && reported.has(key)) continue;
    if (key) reported.add(key);
    const why = explain(regions, loan, access);
    const { span, message, ...advice } = endsLife
      ? shortLife(accesses, loan.borrow, access, why)
      : conflict(accesses, loan.borrow, access, why);
    crate.error(span, message, advice);
  }
}

function explain(regions: RegionResult, { region }: Loan, access: Access | null): Explanation {
  if (region === null) return { kind: 'unknown' };
  const why = access && regions.explain(region, access.location);
  if (why && (why.kind !== 'use' || why.local !== RETURN_PLACE)) return why;
  // Nothing uses it yet at the start, so only what outlasts the body can be the reason there.
  return regions.explain(region, { block: START_BLOCK, index: 0 });
}

function borrowLabel(body: Body, borrow: Access): Label {
  const names = nameOf(body, borrow.place);
  if (borrow.kind === 'fake')
    return { span: borrow.place.matchedAt ?? borrow.span, message: messages.matchedHere() };
  const word = isMutableBorrow(borrow) ? messages.borrowedMutablyHere : messages.borrowedHere;
  return {
    span: borrow.span,
    message: describePlace(body, borrow.place) ? word(names) : messages.temporaryBorrowedHere(),
  };
}

function laterLabels(body: Body, why: Explanation): Label[] {
  if (why.kind === 'unknown') return [];
  const { span } = why;
  if (why.kind === 'outlives') {
    if (why.category === 'return') return [{ span, message: messages.returnedHere() }];
    if (why.name === "'static") return [{ span, message: messages.neededForGood() }];
    return [
      { span, message: why.name ? messages.neededFor({ lifetime: why.name }) : messages.neededAfterwards() },
    ];
  }
  if (!why.isDrop) return [{ span, message: messages.usedLaterHere() }];
  const name = body.locals[why.local].variable?.name;
  const holder = name && !name.startsWith('#') ? name : printType(body.locals[why.local].type);
  return [{ span, message: messages.usedByDropHere({ holder }) }];
}

/** A closure's mutable borrow through a variable that is not `mut` is one that no program can write. */
function isUnique(access: Access): boolean {
  return isMutableBorrow(access) && access.captured?.capture.variable.mutable === false;
}

/** The message, and the label for the access. */
function wordsFor(body: Body, borrow: Access, access: Access): [Message, Message] {
  const names = nameOf(body, access.place);
  const { kind } = access;
  if (borrow.kind === 'fake') return [messages.changeInGuard(names), messages.changedHere(names)];
  if (kind === 'store' || kind === 'replace')
    return [messages.assignWhileBorrowed(names), messages.changedHere(names)];
  if (kind === 'move') return [messages.moveWhileBorrowed(names), messages.movedHere(names)];
  if (kind === 'copy' || kind === 'discriminant' || kind === 'length')
    return [messages.useWhileBorrowed(names), messages.usedHere(names)];
  const again = (isMutableBorrow(access) ? messages.borrowedMutablyAgainHere : messages.borrowedAgainHere)(
    names,
  );
  if (isUnique(access))
    return [(isUnique(borrow) ? messages.twoUniqueClosures : messages.uniqueWhileBorrowed)(names), again];
  if (isUnique(borrow)) return [messages.borrowWhileUnique(names), again];
  if (!isMutableBorrow(access)) return [messages.sharedWhileMutable(names), again];
  return [(isMutableBorrow(borrow) ? messages.twoMutableBorrows : messages.mutableWhileShared)(names), again];
}

function conflict(accesses: Accesses, borrow: Access, access: Access, why: Explanation): Report {
  const { body } = accesses;
  const [message, words] = wordsFor(body, borrow, access);
  const isInEarlierRound = borrow === access;
  const story = isInEarlierRound
    ? [{ span: access.span, message: messages.borrowedInLoopHere(nameOf(body, access.place)) }]
    : [borrowLabel(body, borrow), { span: access.span, message: words }];
  return {
    span: access.kind === 'copy' ? access.span : blameOf(access),
    message,
    labels: [...story, ...laterLabels(body, why)],
    help: forConflict(accesses, borrow, access, why),
  };
}

/** What is borrowed is dropped, or its storage ends, at `access`. */
function shortLife(accesses: Accesses, borrow: Access, access: Access | null, why: Explanation): Report {
  const { body } = accesses;
  const { place, captured } = borrow;
  const names = nameOf(body, place);
  const isNamed = describePlace(body, place) !== null;
  const whole = body.locals[RETURN_PLACE].span;
  const end: Label = {
    span: access?.span ?? { ...whole, start: whole.end - 1 },
    message: isNamed ? messages.droppedHere(names) : messages.temporaryDroppedHere(),
  };
  const [began, later] = [borrowLabel(body, borrow), laterLabels(body, why)];
  const labels = [began, end, ...later];
  const help = forShortLife(accesses, borrow, why);

  const holder = place.projection
    .map(({ kind }, index) => kind === 'field' && typeBefore(body, place, index))
    .find((base) => base && hasDropImpl(base));
  if (holder && access)
    return { span: borrow.span, message: messages.borrowedInDestructor({ type: printType(holder) }), labels };
  const category = why.kind === 'outlives' ? why.category : null;
  if (captured && category && ['return', 'callArgument', 'bound'].includes(category)) {
    const word = captured.closure.kind === 'coroutine' ? messages.blockOutlives : messages.closureOutlives;
    const advice = addMove(captured.closure);
    return { span: headOf(captured.closure), message: word(names), labels: [began, ...later], ...advice };
  }
  if (why.kind === 'outlives' && category === 'return' && !isForOpaqueType(body, why.name)) {
    const message = isNamed ? messages.returnsLocal(names) : messages.returnsTemporary();
    return { span: why.span, message, labels: [began, ...later], help: messages.returnsLocalHelp() };
  }
  if (why.kind === 'outlives' && category === 'assignment' && assignsCapture(accesses, why.span))
    return { span: why.span, message: messages.escapesClosure(names), labels };
  if (isNamed) return { span: borrow.span, message: messages.livesTooBriefly(names), labels, help };
  return { span: body.locals[place.local].span, message: messages.temporaryDropped(), labels, help };
}

/** To rustc, it is then the `impl Trait` that needs the borrow, and not the caller. */
function isForOpaqueType({ def }: Body, lifetime: string | null): boolean {
  return (
    def.kind === 'fn' &&
    !('owner' in def) &&
    !!(signatureOf(def).result.flags & HAS_OPAQUE) &&
    (lifetime ?? "'static") === "'static"
  );
}

function assignsCapture({ body, all }: Accesses, { start }: Span): boolean {
  return (
    closureOf(body)?.kind !== 'coroutine' &&
    all.some(({ kind, span, place }) => kind === 'store' && span.start === start && upvarOf(body, place))
  );
}
