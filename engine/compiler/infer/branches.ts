/** `if`, `match` and `return`. */
import type * as ast from '../syntax/ast';
import type { Arm, Expr, ExprOf } from '../typed/tree';
import { isPlace } from '../typed/walk';
import { printType } from '../types/print';
import { shallow } from '../types/table';
import { BOOL, inferType, NEVER, UNIT, type Type } from '../types/type';
import { checkBlock } from './blocks';

import { coerce, Merge, tryCoerce } from './coerce';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { inScope } from './locals';
import { messages } from './messages';
import { checkPattern } from './patterns';

/** One that never comes has whatever type the patterns ask for. */
function checkScrutinee(context: Context, syntax: ast.Expression): Expr {
  const value = context.check(syntax);
  return shallow(value.type).kind === 'never' && !isPlace(value)
    ? coerce(context, value, inferType())
    : value;
}

/** Its bindings stay in scope until the `if`, `while` or arm around it ends. */
export function checkLet(context: Context, syntax: Syntax<'let'>): Expr {
  const value = checkScrutinee(context, syntax.value);
  return {
    kind: 'let',
    pattern: checkPattern(context, syntax.pattern, value.type, value),
    value,
    type: BOOL,
    span: syntax.span,
  };
}

export function checkIf(context: Context, syntax: Syntax<'if'>, expected: Type | null): Expr {
  const { span } = syntax;
  let conditionDiverges = false;
  const expr = inScope(context, (): ExprOf<'if'> => {
    const condition = context.checkAs(syntax.condition, BOOL);
    conditionDiverges = context.diverges;
    const consequent = checkBlock(context, syntax.consequent, syntax.otherwise ? expected : null);
    return { kind: 'if', condition, consequent, alternative: null, type: UNIT, span };
  });
  const consequentDiverges = context.diverges;
  context.diverges = conditionDiverges;
  if (!syntax.otherwise) {
    const consequent = tryCoerce(context, expr.consequent, UNIT);
    if (consequent) return { ...expr, consequent };
    return context.error(span, messages.missingElse({ type: printType(expr.consequent.type) }), {
      help: messages.missingElseHelp(),
    });
  }
  const merge = new Merge(context, expected);
  merge.add(expr.consequent, (coerced) => (expr.consequent = coerced));
  merge.add(context.check(syntax.otherwise, expected), (coerced) => (expr.alternative = coerced));
  expr.type = merge.finish();
  context.diverges &&= consequentDiverges;
  return expr;
}

export function checkMatch(context: Context, syntax: Syntax<'match'>, expected: Type | null): Expr {
  const scrutinee =
    syntax.arms.length > 0 ? checkScrutinee(context, syntax.scrutinee) : context.check(syntax.scrutinee);
  const { diverges } = context;
  // Every pattern tells of the scrutinee's type before any arm is checked.
  const heads = syntax.arms.map((arm) =>
    inScope(context, () => ({
      pattern: checkPattern(context, arm.pattern, scrutinee.type, scrutinee),
      locals: context.locals,
    })),
  );
  const merge = new Merge(context, expected);
  let allDiverge = true;
  const arms = syntax.arms.map((written, index) =>
    inScope(context, (): Arm => {
      context.locals = heads[index].locals;
      const { isInGuard } = context;
      context.isInGuard = true;
      const guard = written.guard && context.checkAs(written.guard, BOOL);
      context.isInGuard = isInGuard;
      context.diverges = false;
      const arm = { pattern: heads[index].pattern, guard, body: context.check(written.body, expected) };
      merge.add(arm.body, (coerced) => (arm.body = coerced));
      allDiverge &&= context.diverges;
      return arm;
    }),
  );
  context.diverges = diverges || allDiverge;
  return { kind: 'match', scrutinee, arms, type: merge.finish(), span: syntax.span };
}

export function checkReturn(context: Context, syntax: Syntax<'return'>): Expr {
  const { span } = syntax;
  const { result } = context.frame;
  if (!result) return context.error(span, messages.returnOutsideFunction());
  if (!syntax.value && !context.solver.unify(result, UNIT))
    return context.error(span, messages.emptyReturn({ type: printType(result) }));
  const value = syntax.value && coerce(context, context.check(syntax.value, shallow(result)), result);
  return { kind: 'return', value, type: NEVER, span };
}
