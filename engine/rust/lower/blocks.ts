import type { Expr, ExprOf, Statement } from '../typed';
import { UNIT } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { Label } from './builder';
import { leaveAt } from './conditions';
import type { Context } from './context';
import { lowerInto, lowerPlace, lowerValue } from './expressions';
import { needsDrop } from './layout';
import { assignBindings, bindsMutably, bindValue, declareBindings, testPattern } from './patterns';
import { NOTHING, slotPlace, type Operand, type SlotPlace } from './places';
import type { Variable } from './scopes';
import { adopt, extendTemporaries, inScope } from './temporaries';

/** A tail, an arm or a body: its temporaries end with it, and on a line of its own it is a step. */
export function lowerTail(cx: Context, expr: Expr, hint: Slot | null): Operand {
  const inner = expr.kind === 'neverToAny' ? expr.operand : expr;
  if (inner.kind === 'block') return lowerValue(cx, expr, hint);
  const { statement } = cx;
  const isOnNewLine = !statement || cx.linker.lineOf(statement) !== cx.linker.lineOf(expr.span);
  if (cx.isUser && isOnNewLine && inner.kind !== 'loop' && !isImplicit(inner)) cx.beginStatement(expr.span);
  const result = inScope(cx, cx.typeOf(expr), hint, () => lowerValue(cx, expr, hint));
  cx.statement = statement;
  return result;
}

/** Whether it stands for no work, as `()` and the inside of an `async fn` do. */
function isImplicit(expr: Expr): boolean {
  return (
    (expr.kind === 'tuple' && expr.elements.length === 0) ||
    (expr.kind === 'closure' && expr.def.kind === 'coroutine')
  );
}

export function lowerBlock(cx: Context, block: ExprOf<'block'>, hint: Slot | null): Operand {
  if (!block.label) return lowerStatements(cx, block, hint);
  const result = hint ?? cx.allocate(cx.typeOf(block));
  const label = new Label();
  cx.targets.set(block.label, { depth: cx.scopes.depth, result, label });
  cx.scopes.conditionally(() => lowerStatements(cx, block, result));
  cx.code.place(label);
  return slotPlace(result);
}

function lowerStatements(cx: Context, block: ExprOf<'block'>, hint: Slot | null): Operand {
  const { statement: enclosing } = cx;
  const result = inScope(cx, cx.typeOf(block), hint, () => {
    for (const statement of block.statements) {
      if (!cx.code.reachable) break;
      if (statement.kind === 'let') lowerLet(cx, statement);
      else lowerExpressionStatement(cx, statement.expr, statement);
    }
    const value = block.tail ? lowerTail(cx, block.tail, hint) : NOTHING;
    // Locals are dropped at the closing brace.
    if (cx.isUser && cx.scopes.mayDrop()) cx.locate({ ...block.span, start: block.span.end - 1 });
    return value;
  });
  cx.statement = enclosing;
  return result;
}

function lowerExpressionStatement(cx: Context, expr: Expr, { span }: Statement): void {
  if (expr.kind !== 'loop') cx.beginStatement(span);
  inScope(cx, UNIT, null, () => {
    const value = lowerValue(cx, expr, null);
    if (needsDrop(cx.typeOf(expr))) adopt(cx, value, cx.typeOf(expr), false);
    return NOTHING;
  });
}

function lowerLet(cx: Context, { pattern, value, otherwise, span }: Statement & { kind: 'let' }): void {
  const { code, scopes } = cx;
  if (!value) return declareBindings(cx, pattern);
  // The `let`s that bind an `async fn`'s parameters again are the compiler's, and take their values from further up.
  if (value.span.start >= span.start) cx.beginStatement(span);
  const type = cx.typeOf(pattern);
  const isSimple = pattern.kind === 'binding' && pattern.mode === 'value' && !pattern.subpattern;
  const extendsTemporaries = extendTemporaries(cx, pattern, value);

  // A library's pointers and numbers stay where they were worked out, at the price of a larger frame.
  if (isSimple && !cx.isUser && !cx.suspensions && !extendsTemporaries && cx.sizeOf(type) <= 2) {
    return bindValue(
      cx,
      pattern,
      inScope(cx, type, null, () => lowerValue(cx, value, null)),
    );
  }

  declareBindings(cx, pattern);
  const { depth } = scopes;
  const refuted = new Label();
  scopes.enter();
  if (isSimple) {
    const { slot, variable } = cx.locals.get(pattern.local) as SlotPlace;
    lowerInto(cx, value, slot);
    scopes.setLive(variable as Variable, true);
  } else {
    const place = lowerPlace(cx, value, bindsMutably(pattern));
    if (otherwise) leaveAt(cx, depth, refuted, (label) => testPattern(cx, pattern, place, label));
    // The `else` is lowered further on, and must not take the moves for granted.
    if (otherwise) scopes.conditionally(() => assignBindings(cx, pattern, place));
    else assignBindings(cx, pattern, place);
  }
  scopes.leave(cx);

  if (!otherwise) return;
  const matched = new Label();
  code.jump(matched);
  code.place(refuted);
  scopes.conditionally(() => lowerTail(cx, otherwise, null));
  code.emit(Op.Unreachable);
  code.place(matched);
}
