import { COSTS } from '../../cpu/costs';
import { USER_FILE } from '../../text/diagnostic';
import type { Arm, Expr, ExprOf } from '../typed';
import { Op, type Slot } from '../vm/instructions';
import { lowerTail } from './blocks';
import { Label } from './builder';
import { hasLet, lowerCondition } from './conditions';
import type { Context, Target } from './context';
import { lowerInto, lowerPlace } from './expressions';
import { alternativesOf, bindForGuard, bindPattern, bindsMutably, testPattern } from './patterns';
import { copyTo, NOTHING, slotPlace, type Operand, type Place } from './places';

export function lowerTailInto(cx: Context, expr: Expr, result: Slot): void {
  copyTo(cx, result, lowerTail(cx, expr, result), cx.sizeOf(cx.typeOf(expr)));
}

export function lowerIf(cx: Context, expr: ExprOf<'if'>, hint: Slot | null): Operand {
  const { code, scopes } = cx;
  const { condition, consequent, alternative } = expr;
  const otherwise = new Label();
  const done = new Label();
  const binds = hasLet(condition);
  if (!binds) {
    lowerCondition(cx, condition, scopes.depth, otherwise);
    // Where constants have decided it, the one branch stands for the whole, and may be a constant in turn.
    if (!otherwise.used) return lowerTail(cx, consequent, hint);
    if (!code.reachable) {
      code.place(otherwise);
      return alternative ? lowerTail(cx, alternative, hint) : NOTHING;
    }
  }
  const result = hint ?? cx.allocate(cx.typeOf(expr));
  scopes.conditionally(() => {
    scopes.enter();
    if (binds) lowerCondition(cx, condition, scopes.depth - 1, otherwise);
    lowerTailInto(cx, consequent, result);
    scopes.leave(cx);
  });
  code.jump(done);
  code.place(otherwise);
  if (alternative) scopes.conditionally(() => lowerTailInto(cx, alternative, result));
  code.place(done);
  return slotPlace(result);
}

export function lowerMatch(cx: Context, expr: ExprOf<'match'>, hint: Slot | null): Operand {
  const { code } = cx;
  const result = hint ?? cx.allocate(cx.typeOf(expr));
  const place = lowerPlace(
    cx,
    expr.scrutinee,
    expr.arms.some((arm) => bindsMutably(arm.pattern)),
  );
  // A guard that fails is tried again with the next alternative that matches.
  const arms = expr.arms.flatMap((arm) =>
    arm.guard ? alternativesOf(arm.pattern).map((pattern) => ({ ...arm, pattern })) : [arm],
  );
  const done = new Label();
  arms.forEach((arm, index) => {
    if (!code.reachable) return;
    const next = new Label();
    cx.locate(expr.span);
    // A match is exhaustive, so its last arm needs no test.
    if (index < arms.length - 1 || arm.guard) testPattern(cx, arm.pattern, place, next);
    cx.scopes.conditionally(() => lowerArm(cx, arm, place, result, next));
    code.jump(done);
    code.place(next);
  });
  code.emit(Op.Unreachable);
  code.place(done);
  return slotPlace(result);
}

function lowerArm(cx: Context, { pattern, guard, body }: Arm, place: Place, result: Slot, next: Label): void {
  const { scopes } = cx;
  scopes.enter();
  if (guard) {
    bindForGuard(cx, pattern, place);
    lowerCondition(cx, guard, scopes.depth - 1, next);
  }
  bindPattern(cx, pattern, place);
  lowerTailInto(cx, body, result);
  scopes.leave(cx);
}

export function lowerLoop(cx: Context, expr: ExprOf<'loop'>, hint: Slot | null): Operand {
  const { code, scopes, statement } = cx;
  const result = hint ?? cx.allocate(cx.typeOf(expr));
  const label = new Label();
  const again = code.here();
  cx.targets.set(expr.label, { depth: scopes.depth, result, label, again });
  cx.locate(expr.span);
  cx.statement = expr.span;
  const line = cx.isUser && expr.span.file === USER_FILE ? cx.linker.lineOf(expr.span) : 0;
  code.emit(Op.Step, 0, 0, 0, line).cost = COSTS.loop;
  scopes.conditionally(() => lowerTail(cx, expr.body, null));
  code.jump(again);
  code.place(label);
  cx.statement = statement;
  return slotPlace(result);
}

export function lowerJump(cx: Context, expr: ExprOf<'break' | 'continue' | 'return'>): Operand {
  const target = cx.targets.get(expr.kind === 'return' ? 'return' : expr.label) as Target;
  if (expr.kind !== 'continue' && expr.value) lowerInto(cx, expr.value, target.result);
  cx.scopes.unwindTo(cx, target.depth);
  cx.code.jump(expr.kind === 'continue' ? (target.again as Label) : target.label);
  return NOTHING;
}
