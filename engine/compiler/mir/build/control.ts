/** Blocks, branches and loops. Conditions become jumps: a `bool` is made only where one is stored. */

import type { Span } from '../../../base/diagnostic';
import { hasAttribute } from '../../resolve/definitions';
import type { Arm, Expr, ExprOf, Pattern, Statement } from '../../typed/tree';
import { BOOL, refType, UNIT } from '../../types/type';
import { calleeOf, isPlace, somePattern } from '../../typed/walk';
import { prefixOf, type Operand, type Place } from '../body';
import { dumpPlace } from '../dump';
import type { BreakTarget, Builder, Exit } from './builder';
import { constant, lowerOperand, lowerPlace, lowerTemporary } from './operands';
import {
  alternativesOf,
  bindForGuard,
  bindPattern,
  declareBindings,
  isPlainBinding,
  testedPlaces,
  testPattern,
} from './patterns';
import { extendTemporaries, isPromotable } from './temporaries';

export function storeUnit(builder: Builder, destination: Place | null, span: Span): void {
  if (destination)
    builder.assign(destination, { kind: 'use', operand: constant({ kind: 'zeroSized' }, UNIT, span) }, span);
}

/** A tail, an arm or a body: its temporaries end with it, and on a line of its own it is a step. */
export function lowerTail(
  builder: Builder,
  expr: Expr,
  destination: Place | null,
  endsTemporaries = true,
): void {
  const inner = expr.kind === 'neverToAny' ? expr.operand : expr;
  const lower = (): void => builder.into(expr, destination);
  // From edition 2024 on, a block ends the temporaries of its tail itself.
  if (inner.kind === 'block')
    return builder.edition < 2024 && endsTemporaries ? builder.inTemporaryScope(expr.span, lower) : lower();
  const { statement, isStepped, owner } = builder;
  if (isStepped && inner.kind !== 'loop' && !isImplicit(inner)) {
    if (!statement || owner.crate.sourceMap.lineOf(statement) !== owner.crate.sourceMap.lineOf(expr.span))
      builder.beginStatement(expr.span);
  }
  if (endsTemporaries || endsOwnTemporaries(inner)) builder.inTemporaryScope(expr.span, lower);
  else lower();
  builder.statement = statement;
}

/** A `for` does in every edition, and so does `println!`, whose real expansion is a statement. */
function endsOwnTemporaries(expr: Expr): boolean {
  const callee = calleeOf(expr);
  if (callee) return callee.crate.isLibrary && hasAttribute(callee, 'ends_temporaries');
  const pattern = expr.kind === 'match' && expr.arms.at(0)?.pattern;
  return !!pattern && pattern.kind === 'binding' && pattern.local.name === '#iter';
}

/** Whether it stands for no work, as `()` and the inside of an `async fn` do. */
function isImplicit(expr: Expr): boolean {
  return (
    (expr.kind === 'tuple' && expr.elements.length === 0) ||
    (expr.kind === 'closure' && expr.def.kind === 'coroutine')
  );
}

export function lowerBlock(builder: Builder, block: ExprOf<'block'>, destination: Place | null): void {
  const { statements, tail, label, span } = block;
  const { statement: enclosing } = builder;
  const exit = label && builder.newExit(span);
  if (label && exit) builder.targets.set(label, { exit, destination });
  builder.inScope(span, () => {
    for (const statement of statements) {
      if (builder.current === null) return;
      if (statement.kind === 'let') lowerLet(builder, statement, span);
      else lowerExpressionStatement(builder, statement.expr, statement.span);
    }
    if (tail) lowerTail(builder, tail, destination, builder.edition >= 2024);
    else storeUnit(builder, destination, span);
  });
  builder.statement = enclosing;
  if (!exit) return;
  builder.goto(exit.block, span);
  builder.enter(exit.block);
}

function lowerExpressionStatement(builder: Builder, expr: Expr, span: Span): void {
  if (expr.kind !== 'loop') builder.beginStatement(span);
  const hasValue = expr.type !== UNIT && expr.type.kind !== 'never';
  builder.inTemporaryScope(span, () => (hasValue ? lowerTemporary(builder, expr) : builder.into(expr, null)));
}

function lowerLet(
  builder: Builder,
  { pattern, value, otherwise, span }: Statement & { kind: 'let' },
  block: Span,
): void {
  const refuted = otherwise && builder.newExit(span);
  const scope = builder.openScope(block);
  if (!value) return declareBindings(builder, pattern);
  // The `let`s that bind an `async fn`'s parameters again are the compiler's, and take their values from further up.
  if (value.span.start >= span.start) builder.beginStatement(span);
  extendTemporaries(builder, pattern, value, scope);

  if (isPlainBinding(pattern) && !refuted) {
    const { local } = pattern;
    const place = builder.newLocal('variable', local.type, local.span, local);
    builder.startStorage(place, scope);
    builder.inTemporaryScope(span, () => {
      builder.into(value, place);
      builder.push({ kind: 'fakeUse', use: 'read', place, span: local.span });
    });
    builder.variables.set(local, place);
    return builder.scheduleDrop(place, scope);
  }

  builder.inTemporaryScope(otherwise ? value.span : span, () => {
    const place = lowerScrutinee(builder, value, [{ pattern, guard: null }]);
    if (refuted) testPattern(builder, pattern, place, refuted);
    bindPattern(builder, pattern, place, scope);
  });
  if (!refuted || !otherwise) return;
  // The `else` runs outside the scope of the bindings, and never comes back.
  const { current: matched } = builder;
  builder.scopes.pop();
  builder.enter(refuted.block);
  lowerTail(builder, otherwise, null);
  builder.terminate({ kind: 'unreachable', targets: [], span });
  builder.scopes.push(scope);
  builder.current = matched;
}

/** Whether matching takes shared references into the value, and no others. A guard sees its bindings through some. */
function onlyShares(arms: Pick<Arm, 'pattern' | 'guard'>[]): boolean {
  const binds = (mode: string, { pattern }: { pattern: Pattern }): boolean =>
    somePattern(pattern, (part) => part.kind === 'binding' && part.mode === mode);
  const shares = arms.some((arm) => binds('ref', arm) || (arm.guard !== null && binds('value', arm)));
  return shares && !arms.some((arm) => binds('refMut', arm));
}

function lowerScrutinee(builder: Builder, expr: Expr, arms: Pick<Arm, 'pattern' | 'guard'>[]): Place {
  const { type, span } = expr;
  if (type.kind !== 'ref' && onlyShares(arms) && builder.env.isCopy(type) && isPromotable(builder, expr)) {
    const operand: Expr = {
      kind: 'borrow',
      operand: expr,
      mutable: false,
      written: true,
      type: refType(type, false),
      span,
    };
    return lowerPlace(builder, { kind: 'deref', operand, type, span });
  }
  const place = lowerPlace(builder, expr);
  if (isPlace(expr))
    builder.push({ kind: 'fakeUse', use: 'mention', place, span: expr.span, annotation: expr.annotation });
  return { ...place, matchedAt: expr.span };
}

/** Goes on if the condition gives `expected`, and else leaves for `exit`. What its `let`s bind stays in scope. */
function lowerCondition(builder: Builder, expr: Expr, expected: boolean, exit: Exit): void {
  const { span } = expr;
  if (builder.current === null) return;
  if (expr.kind === 'let') {
    const place = lowerScrutinee(builder, expr.value, [{ pattern: expr.pattern, guard: null }]);
    testPattern(builder, expr.pattern, place, exit);
    bindPattern(builder, expr.pattern, place);
  } else if (expr.kind === 'unary') {
    lowerCondition(builder, expr.operand, !expected, exit);
  } else if (expr.kind !== 'logical') {
    const condition = builder.inTemporaryScope(span, (): Operand => {
      if (expr.kind === 'local') return lowerOperand(builder, expr);
      const place = builder.newLocal('temporary', BOOL, span);
      builder.into(expr, place);
      return { kind: 'move', place, type: BOOL, span };
    });
    builder.require((targets) => ({ kind: 'if', condition, targets, span }), expected, exit, span);
  } else if ((expr.operator === '&&') === expected) {
    lowerCondition(builder, expr.left, expected, exit);
    lowerCondition(builder, expr.right, expected, exit);
  } else {
    const decided = builder.newExit(span);
    lowerCondition(builder, expr.left, !expected, decided);
    lowerCondition(builder, expr.right, expected, exit);
    builder.goto(decided.block, span);
    builder.enter(decided.block);
  }
}

function branch(
  builder: Builder,
  condition: Expr,
  span: Span,
  ifTrue: () => void,
  ifFalse: () => void,
): void {
  const otherwise = builder.newExit(span);
  const done = builder.newBlock(span);
  // Before edition 2024, the temporaries of an `if let` outlive its `else`.
  builder[builder.edition < 2024 && condition.kind === 'let' ? 'inScope' : 'inTemporaryScope'](span, () => {
    lowerCondition(builder, condition, true, otherwise);
    ifTrue();
  });
  builder.goto(done, span);
  builder.enter(otherwise.block);
  ifFalse();
  builder.goto(done, span);
  builder.enter(done);
}

export function lowerBoolean(builder: Builder, expr: Expr, destination: Place): void {
  const { span } = expr;
  const store = (value: bigint) => (): void =>
    builder.assign(
      destination,
      { kind: 'use', operand: constant({ kind: 'integer', value }, BOOL, span) },
      span,
    );
  branch(builder, expr, span, store(1n), store(0n));
}

export function lowerIf(builder: Builder, expr: ExprOf<'if'>, destination: Place | null): void {
  const { condition, consequent, alternative, span } = expr;
  branch(
    builder,
    condition,
    consequent.span,
    () => lowerTail(builder, consequent, destination),
    () =>
      alternative ? lowerTail(builder, alternative, destination) : storeUnit(builder, destination, span),
  );
}

export function lowerMatch(builder: Builder, expr: ExprOf<'match'>, destination: Place | null): void {
  const { span } = expr;
  const place = lowerScrutinee(builder, expr.scrutinee, expr.arms);
  if (expr.arms.length === 0)
    builder.push({ kind: 'fakeUse', use: 'read', place, span: expr.scrutinee.span });
  const hasGuard = builder.isStepped && expr.arms.some(({ guard }) => guard);
  const tested = hasGuard ? watchedPlaces(builder, expr.arms, place) : [];
  // A guard that fails is tried again with the next alternative that matches.
  const arms = expr.arms.flatMap((arm) =>
    arm.guard ? alternativesOf(arm.pattern).map((pattern) => ({ ...arm, pattern })) : [arm],
  );
  const done = builder.newBlock(span);
  arms.forEach((arm, index) => {
    if (builder.current === null) return;
    const next = builder.newExit(span);
    // A match is exhaustive, so its last arm needs no test.
    if (index < arms.length - 1 || arm.guard) testPattern(builder, arm.pattern, place, next);
    lowerArm(builder, arm, place, tested, next, destination);
    builder.goto(done, span);
    builder.enter(next.block);
  });
  builder.terminate({ kind: 'unreachable', targets: [], span });
  builder.enter(done);
}

/** What no guard may change: all that the arms test, and the pointers that lead there from the scrutinee. */
function watchedPlaces(builder: Builder, arms: Arm[], scrutinee: Place): Place[] {
  const watched = new Map<string, Place>();
  for (const tested of arms.flatMap(({ pattern }) => testedPlaces(pattern, scrutinee))) {
    const pointers = tested.projection.flatMap(({ kind }, index) =>
      kind === 'deref' && index >= scrutinee.projection.length ? prefixOf(builder, tested, index) : [],
    );
    for (const place of [tested, ...pointers]) watched.set(dumpPlace(place), place);
  }
  return [...watched.values()];
}

function lowerArm(
  builder: Builder,
  arm: Arm,
  place: Place,
  tested: Place[],
  next: Exit,
  destination: Place | null,
): void {
  const { pattern, guard, body } = arm;
  builder.inScope(body.span, () => {
    // The pattern's variables outlive the guard's, although they get their values later.
    const scope = builder.innermost;
    builder.inTemporaryScope(body.span, () => {
      if (guard) lowerGuard(builder, arm, guard, place, tested, next);
      bindPattern(builder, pattern, place, scope);
      lowerTail(builder, body, destination);
    });
  });
}

function lowerGuard(
  builder: Builder,
  { pattern }: Arm,
  guard: Expr,
  place: Place,
  tested: Place[],
  next: Exit,
): void {
  const { span } = guard;
  bindForGuard(builder, pattern, place);
  const watchers = tested.map((watched) => {
    const watcher = builder.newLocal('temporary', refType(watched.type, false), span);
    builder.assign(watcher, { kind: 'borrow', borrow: 'fake', place: watched }, span);
    return watcher;
  });
  lowerCondition(builder, guard, true, next);
  for (const watcher of watchers) builder.push({ kind: 'fakeUse', use: 'read', place: watcher, span });
}

export function lowerLoop(builder: Builder, expr: ExprOf<'loop'>, destination: Place | null): void {
  const { span } = expr;
  const { statement } = builder;
  const [again, exit] = [builder.newExit(span), builder.newExit(span)];
  builder.targets.set(expr.label, { exit, destination, again });
  builder.goto(again.block, span);
  builder.enter(again.block);
  builder.statement = span;
  builder.push({ kind: 'step', at: 'loop', span });
  if (builder.owner.crate.isUser && expr.type.kind === 'never') builder.pretendToUnwind(span);
  lowerTail(builder, expr.body, null);
  builder.goto(again.block, span);
  builder.enter(exit.block);
  builder.statement = statement;
}

export function lowerJump(builder: Builder, expr: ExprOf<'break' | 'continue' | 'return'>): void {
  const { exit, destination, again } = builder.targets.get(
    expr.kind === 'return' ? 'return' : expr.label,
  ) as BreakTarget;
  if (expr.kind === 'continue') return builder.leave(again as Exit, expr.span);
  if (expr.value) builder.into(expr.value, destination);
  else storeUnit(builder, destination, expr.span);
  builder.leave(exit, expr.span);
}
