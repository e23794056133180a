/** Evaluates an expression into a place. */

import { displayName } from '../../resolve/definitions';
import { isUnion, lang } from '../../resolve/lang';
import type { Expr, ExprOf } from '../../typed/tree';
import { callKindOf } from '../../types/builtin';
import { UNIT } from '../../types/type';
import { calleeOf, isPlace } from '../../typed/walk';
import { project, type BorrowKind, type Operand, type Place, type Rvalue } from '../body';
import { Builder, type Exit } from './builder';
import { lowerBlock, lowerBoolean, lowerIf, lowerJump, lowerLoop, lowerMatch, storeUnit } from './control';
import { constant, consume, lowerHeld, lowerOperand, lowerOperands, lowerPlace } from './operands';
import { inPromoted, isPromotable } from './temporaries';

/** The borrows that are taken for a call, and so start to exclude others only when it is made. */
const twoPhaseBorrows = new WeakSet<Expr>();

export function lowerInto(builder: Builder, expr: Expr, destination: Place | null): void {
  const { span } = expr;
  switch (expr.kind) {
    case 'block':
      return lowerBlock(builder, expr, destination);
    case 'if':
      return lowerIf(builder, expr, destination);
    case 'match':
      return lowerMatch(builder, expr, destination);
    case 'loop':
      return lowerLoop(builder, expr, destination);
    case 'break':
    case 'continue':
    case 'return':
      return lowerJump(builder, expr);
    case 'neverToAny':
      builder.into(expr.operand, null);
      return builder.terminate({ kind: 'unreachable', targets: [], span });
    case 'assign':
    case 'assignOp':
      builder.inScope(span, () =>
        expr.kind === 'assign' ? lowerAssign(builder, expr) : lowerAssignOp(builder, expr),
      );
      return storeUnit(builder, destination, span);
    case 'tuple':
      if (expr.type === UNIT) return storeUnit(builder, destination, span);
  }
  const place = destination ?? builder.newLocal('temporary', expr.type, span);
  if (expr.kind === 'logical') return lowerBoolean(builder, expr, place);
  builder.inOperandScope(span, () => {
    if (expr.kind === 'await') lowerAwait(builder, expr, place);
    else if (expr.kind === 'call') lowerCall(builder, expr, place);
    else builder.assign(place, lowerRvalue(builder, expr), span, expr.annotation);
    if (expr.type.kind === 'never') builder.terminate({ kind: 'unreachable', targets: [], span });
  });
}

function lowerRvalue(builder: Builder, expr: Expr): Rvalue {
  switch (expr.kind) {
    case 'borrow':
      return lowerBorrow(builder, expr);
    case 'unary':
      return { kind: 'unary', operator: expr.operator, operand: lowerOperand(builder, expr.operand) };
    case 'binary': {
      const [left, right] = lowerOperands(builder, [expr.left, expr.right]);
      return { kind: 'binary', operator: expr.operator, left, right };
    }
    case 'cast':
    case 'unsize':
    case 'reify':
      return { kind: expr.kind, operand: lowerOperand(builder, expr.operand) };
    case 'repeat':
      return { kind: 'repeat', operand: lowerOperand(builder, expr.element) };
    case 'tuple':
    case 'array':
      return { kind: 'aggregate', variant: 0, fields: lowerOperands(builder, expr.elements) };
    case 'closure':
      for (const { local, span } of expr.mentions ?? []) {
        const place = builder.variables.get(local);
        if (place) builder.push({ kind: 'fakeUse', use: 'read', place, span });
      }
      return { kind: 'aggregate', variant: 0, fields: lowerOperands(builder, expr.captures) };
    case 'construct':
      return lowerConstruct(builder, expr);
    case 'let':
    case 'error':
      throw new Error(`a ${expr.kind} expression has no value`);
    default:
      return { kind: 'use', operand: lowerOperand(builder, expr) };
  }
}

function lowerBorrow(builder: Builder, expr: ExprOf<'borrow'>): Rvalue {
  const { operand, mutable, type, span } = expr;
  const isEmptyArray = operand.kind === 'array' && operand.elements.length === 0;
  if (type.kind === 'ref' && (isEmptyArray || (!mutable && isPromotable(builder, operand)))) {
    const inner = new Builder(builder.owner, false, lowerInto);
    inner.isInitializer = builder.isInitializer;
    const result = inner.newLocal('result', operand.type, span);
    inner.inTemporaryScope(span, () => inner.into(operand, result));
    const body = inner.finish(builder.owner, 0, span);
    return { kind: 'use', operand: constant({ kind: 'promoted', body }, type, span) };
  }
  let borrow: BorrowKind = mutable ? (twoPhaseBorrows.has(expr) ? 'twoPhase' : 'mutable') : 'shared';
  if (type.kind === 'pointer') borrow = mutable ? 'rawMut' : 'rawConst';
  return {
    kind: 'borrow',
    borrow,
    place: lowerPlace(builder, borrow === 'shared' ? inPromoted(builder, operand) : operand),
  };
}

function lowerConstruct(
  builder: Builder,
  { variant, fields: written, base, type, path }: ExprOf<'construct'>,
): Rvalue {
  const operands = lowerOperands(
    builder,
    written.map(({ value }) => value),
    base,
  );
  if (isUnion(type)) return { kind: 'aggregate', variant: written[0].index, fields: operands };
  const fields: Operand[] = [];
  written.forEach(({ index }, position) => (fields[index] = operands[position]));
  if (base) {
    const rest = lowerPlace(builder, base);
    builder.env.fieldTypes(type).forEach((field, index) => {
      fields[index] ??= consume(
        builder,
        project(rest, { kind: 'field', variant: 0, index, type: field }),
        base.span,
      );
    });
  }
  return { kind: 'aggregate', variant: variant.index, fields, path };
}

/** Marks the two-phase borrows among a call's arguments, and gives them. */
function reserve(args: Expr[]): Expr[] {
  const borrows = args
    .map((arg) => (arg.kind === 'unsize' ? arg.operand : arg))
    .filter((arg) => arg.kind === 'borrow' && arg.mutable && !arg.written);
  for (const borrow of borrows) twoPhaseBorrows.add(borrow);
  return borrows;
}

function lowerCall(builder: Builder, expr: ExprOf<'call'>, destination: Place): void {
  const def = calleeOf(expr);
  if (def?.syntax.kind === 'variant' && expr.callee.kind === 'function') {
    const fields = lowerOperands(builder, expr.args);
    return builder.assign(destination, { kind: 'aggregate', variant: def.syntax.index, fields }, expr.span);
  }
  const isPlaceOperator = def?.parent === lang.derefMut || def?.parent === lang.indexMut;
  const reserved = isPlaceOperator ? [] : reserve(expr.args);
  const tuple = expr.args.at(-1);
  if (tuple?.kind === 'tuple' && def?.parent?.kind === 'trait' && callKindOf(def.parent))
    reserve(tuple.elements);
  // The other arguments are read before a two-phase borrow takes effect.
  const parts = [expr.callee, ...expr.args];
  const [callee, ...args] =
    reserved.length > 0 ? parts.map((part) => lowerHeld(builder, part)) : lowerOperands(builder, parts);
  builder.push({ kind: 'call', callee, args, destination, span: expr.span, annotation: expr.annotation });
}

function lowerAwait(builder: Builder, { future, span }: ExprOf<'await'>, destination: Place): void {
  const awaitee = builder.newLocal('awaitee', future.type, span);
  builder.startStorage(awaitee, builder.innermost);
  builder.into(future, awaitee);
  if (builder.current === null) return;
  builder.scheduleDrop(awaitee, builder.innermost);
  const maker = calleeOf(
    future.kind === 'call' && calleeOf(future)?.parent === lang.intoFuture ? future.args[0] : future,
  );
  const [ready, cancelled] = [builder.newBlock(span), builder.pathTo(builder.cancellation as Exit)];
  const call = maker && displayName(maker);
  builder.terminate({
    kind: 'await',
    future: awaitee.local,
    destination,
    call,
    targets: [ready, cancelled],
    span,
  });
  builder.enter(ready);
}

function lowerAssign(builder: Builder, { target, value, span }: ExprOf<'assign'>): void {
  const replaces = builder.env.mayNeedDrop(target.type);
  const operand = replaces ? lowerHeld(builder, value) : lowerOperands(builder, [value], target)[0];
  const place = lowerPlace(builder, target);
  if (replaces) builder.push({ kind: 'drop', place, replaces, span });
  builder.assign(place, { kind: 'use', operand }, span);
}

function lowerAssignOp(builder: Builder, { operator, target, value, span }: ExprOf<'assignOp'>): void {
  const [right] = lowerOperands(builder, [value], target);
  const place = lowerPlace(builder, target);
  const result: Rvalue = { kind: 'binary', operator, left: consume(builder, place, span), right };
  if (!builder.isStepped || !liesInStatic(target)) return builder.assign(place, result, span);
  // A `static mut` is read and written in two steps, so that an interrupt can lose an update.
  const operand = builder.compute(result, target.type, span);
  builder.push({ kind: 'step', at: 'access', span });
  builder.assign(place, { kind: 'use', operand }, span);
}

function liesInStatic(place: Expr): boolean {
  if (place.kind === 'field' || place.kind === 'index') return liesInStatic(place.base);
  if (place.kind !== 'deref') return place.kind === 'static';
  return (
    place.operand.kind === 'borrow' && isPlace(place.operand.operand) && liesInStatic(place.operand.operand)
  );
}
