/** Conditions become jumps. A `bool` is made only where one is stored. */
import type { Expr } from '../typed';
import { BOOL } from '../types/type';
import type { Slot } from '../vm/instructions';
import { Label } from './builder';
import type { Context } from './context';
import { lowerPlace, lowerSides, lowerValue } from './expressions';
import { compare, isComparison } from './operators';
import { bindPattern, bindsMutably, testPattern } from './patterns';
import { slotOf, slotPlace, type Operand } from './places';

/** Emits a test whose jumps go to `target` by way of the drops of all scopes deeper than `depth`. */
export function leaveAt(cx: Context, depth: number, target: Label, test: (label: Label) => void): void {
  const { code, scopes } = cx;
  const taken = new Label();
  test(taken);
  if (!scopes.mustUnwind(depth)) return code.redirect(taken, target);
  const notTaken = new Label();
  code.jump(notTaken);
  code.place(taken);
  scopes.unwindTo(cx, depth);
  code.jump(target);
  code.place(notTaken);
}

/** Jumps to `target` if the `bool` is `when`. Its temporaries are dropped either way. */
function branch(cx: Context, expr: Expr, when: boolean, target: Label): void {
  const { depth } = cx.scopes;
  cx.scopes.enter();
  leaveAt(cx, depth, target, (label) => branchInScope(cx, expr, when, label));
  cx.scopes.leave(cx);
}

function branchInScope(cx: Context, expr: Expr, when: boolean, target: Label): void {
  const { code, image } = cx;
  if (expr.kind === 'unary') return branchInScope(cx, expr.operand, !when, target);
  if (expr.kind === 'logical') {
    const decisive = expr.operator === '||';
    const skip = new Label();
    branch(cx, expr.left, decisive, decisive === when ? target : skip);
    cx.scopes.conditionally(() => branch(cx, expr.right, when, target));
    return code.place(skip);
  }
  if (expr.kind === 'binary' && isComparison(expr.operator)) {
    const [left, right] = lowerSides(cx, expr);
    return compare(cx, expr.operator, cx.typeOf(expr.left), left, right, when, target);
  }
  compare(cx, '!=', BOOL, slotOf(cx, lowerValue(cx, expr, null)), image.word(0), when, target);
}

export function lowerBoolean(cx: Context, expr: Expr, hint: Slot | null): Operand {
  const { code, image } = cx;
  const result = hint ?? code.allocate(1);
  const done = new Label();
  code.move(result, image.word(0), 1);
  branchInScope(cx, expr, false, done);
  code.move(result, image.word(1), 1);
  code.place(done);
  return slotPlace(result);
}

export function hasLet(expr: Expr): boolean {
  return expr.kind === 'let' || (expr.kind === 'logical' && (hasLet(expr.left) || hasLet(expr.right)));
}

/**
 * The condition of an `if` or a guard. What its `let`s bind goes into the innermost scope. Where it does not
 * hold, the scopes deeper than `depth` are left for `otherwise`.
 */
export function lowerCondition(cx: Context, expr: Expr, depth: number, otherwise: Label): void {
  if (expr.kind === 'logical' && hasLet(expr)) {
    lowerCondition(cx, expr.left, depth, otherwise);
    lowerCondition(cx, expr.right, depth, otherwise);
  } else if (expr.kind === 'let') {
    const place = lowerPlace(cx, expr.value, bindsMutably(expr.pattern));
    leaveAt(cx, depth, otherwise, (label) => testPattern(cx, expr.pattern, place, label));
    bindPattern(cx, expr.pattern, place);
  } else {
    leaveAt(cx, depth, otherwise, (label) => branch(cx, expr, false, label));
  }
}
