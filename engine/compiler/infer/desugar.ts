/** `.await` and `?`. */
import type { AdtDef, VariantDef } from '../resolve/definitions';
import { assocTypeOf, coreTrait, lang, methodOf, variantOf } from '../resolve/lang';
import type { Expr, ExprOf, Pattern } from '../typed/tree';
import { mayHold } from '../types/goals';
import { implementing } from '../types/predicates';
import { printType } from '../types/print';
import { adtType, defOf, inferType, NEVER, projectionType, type Type } from '../types/type';
import { bindingPattern, callExpr, constructExpr, errorExpr, localExpr, variantPattern } from './build';
import { coerce } from './coerce';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { futureAdvice, isFuture } from './forgotten';
import { hiddenLocal } from './locals';
import { messages } from './messages';

export function checkAwait(context: Context, syntax: Syntax<'await'>): Expr {
  const { span, keywordSpan } = syntax;
  let future = context.check(syntax.operand);
  if (!context.frame.isAsync)
    return context.error(keywordSpan, messages.awaitOutsideAsync(), {
      help: messages.awaitOutsideAsyncHelp(),
    });
  const operandType = context.settle(future.type);
  // A future is its own `into_future`, so the call can be left out.
  if (!isFuture(context, operandType)) {
    if (!mayHold(context.solver, implementing(lang.intoFuture, operandType))) {
      return context.error(keywordSpan, messages.notAFuture({ type: printType(operandType) }), {
        help: messages.removeAwait(),
      });
    }
    future = callExpr(
      context,
      methodOf(lang.intoFuture, 'into_future'),
      [operandType],
      [future],
      future.span,
    );
  }
  const type = context.normalize(
    projectionType(assocTypeOf(lang.future, 'Output'), [future.type]),
    keywordSpan,
  );
  return { kind: 'await', future, type, span };
}

/** For each type that `?` takes apart: the variant that goes on, the one that returns, and where its value's type is. */
function branchesOf(type: Type): { success: VariantDef; failure: VariantDef; valueAt: number } | null {
  if (type.kind !== 'adt') return null;
  const { def } = type;
  const branches = (success: string, failure: string, valueAt: number): ReturnType<typeof branchesOf> => ({
    success: variantOf(def, success),
    failure: variantOf(def, failure),
    valueAt,
  });
  if (def === lang.option) return branches('Some', 'None', 0);
  if (def === lang.result) return branches('Ok', 'Err', 0);
  return def === lang.controlFlow ? branches('Continue', 'Break', 1) : null;
}

/** Makes what the function returns out of `failed`. An error may also go in a `Poll`, or in an `Option` in that. */
function asResultOf(context: Context, failed: Expr, result: Type): Expr | null {
  const wrap = (adt: AdtDef, name: string, inner: Expr): Expr =>
    constructExpr(variantOf(adt, name), [inner], adtType(adt, [inner.type]), inner.span);
  if (context.solver.unify(result, failed.type)) return failed;
  if (defOf(failed.type) !== lang.result) return null;
  const polls = [failed, wrap(lang.option, 'Some', failed)].map((inner) =>
    wrap(lang.pollEnum, 'Ready', inner),
  );
  return polls.find(({ type }) => context.solver.unify(result, type)) ?? null;
}

/** `?` on a `Poll` takes out the error, and leaves a `Poll` of the rest. */
function withErrorOutside(context: Context, operand: Expr): Expr {
  const type = context.known(operand.type, operand.span);
  if (defOf(type) !== lang.pollEnum) return operand;
  const trait = coreTrait('try_poll::TryPoll');
  if (!mayHold(context.solver, implementing(trait, type))) return operand;
  return callExpr(context, methodOf(trait, 'branch'), [type], [operand], operand.span);
}

/** `match operand { Ok(value) => value, Err(error) => return Err(From::from(error)) }`, and likewise for the others. */
export function checkTry(context: Context, syntax: Syntax<'try'>): Expr {
  const { span } = syntax;
  const operand = withErrorOutside(context, context.check(syntax.operand));
  const type = context.known(operand.type, operand.span);
  if (type.kind === 'error') return errorExpr(span);
  const branches = branchesOf(type);
  if (!branches) {
    const forgotten = futureAdvice(context, type, operand.span, { asResult: true });
    return context.error(span, messages.tryOnOther({ type: printType(type) }), forgotten);
  }
  const { success, failure, valueAt } = branches;
  const { adt } = success;
  const value = hiddenLocal('value', type.args[valueAt], span);
  const errors = type.args.toSpliced(valueAt, 1).map((arg) => hiddenLocal('error', arg, span));
  const converts = adt === lang.result;
  const returned = adtType(
    adt,
    type.args.map((arg, index) => (index === valueAt || converts ? inferType() : arg)),
  );
  const failed = constructExpr(failure, [], returned, span) as ExprOf<'construct'>;
  const early = context.frame.result && asResultOf(context, failed, context.frame.result);
  if (!early)
    return context.error(span, messages.tryInWrongFunction({ name: adt.name }), { help: messages.tryHelp() });
  failed.fields = errors.map((error, index) => ({
    index,
    value: converts
      ? callExpr(
          context,
          methodOf(lang.from, 'from'),
          [returned.args[1], error.type],
          [localExpr(error, span)],
          span,
        )
      : localExpr(error, span),
  }));
  const arm = (pattern: Pattern, body: Expr): { pattern: Pattern; guard: null; body: Expr } => ({
    pattern,
    guard: null,
    body,
  });
  const arms = [
    arm(variantPattern(success, [bindingPattern(value)], type, span), localExpr(value, span)),
    arm(
      variantPattern(failure, errors.map(bindingPattern), type, span),
      coerce(context, { kind: 'return', value: early, type: NEVER, span }, value.type),
    ),
  ];
  return { kind: 'match', scrutinee: operand, arms, type: value.type, span };
}
