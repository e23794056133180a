/** `.await` and `?`. */
import { assocTypeOf, lang, methodOf, variantOf } from '../resolve/lang';
import type { Expr, Pattern } from '../typed/tree';
import { mayHold } from '../types/goals';
import { implementing } from '../types/predicates';
import { printType } from '../types/print';
import { adtType, inferType, NEVER, projectionType } from '../types/type';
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

/** `match operand { Ok(value) => value, Err(error) => return Err(From::from(error)) }`, and likewise for `Option`. */
export function checkTry(context: Context, syntax: Syntax<'try'>): Expr {
  const { span } = syntax;
  const operand = context.check(syntax.operand);
  const type = context.known(operand.type, operand.span);
  const names = { type: printType(type) };
  if (type.kind === 'error') return errorExpr(span);
  if (type.kind !== 'adt' || (type.def !== lang.option && type.def !== lang.result)) {
    const forgotten = futureAdvice(context, type, operand.span, { asResult: true });
    if (forgotten) return context.error(span, messages.tryOnOther(names), forgotten);
    const isTry =
      type.kind === 'adt' && type.def.crate.isLibrary && ['Poll', 'ControlFlow'].includes(type.def.name);
    return isTry
      ? context.unsupported(span, messages.tryUnsupported(names), { help: messages.useMatch() })
      : context.error(span, messages.tryOnOther(names));
  }
  const adt = type.def;
  const [success, failure] = (adt === lang.option ? ['Some', 'None'] : ['Ok', 'Err']).map((name) =>
    variantOf(adt, name),
  );
  const { result } = context.frame;
  const returned = adtType(
    adt,
    type.args.map(() => inferType()),
  );
  const polled = adtType(lang.pollEnum, [returned]);
  const isPolled = !!result && !context.solver.unify(result, returned);
  if (!result || (isPolled && (adt !== lang.result || !context.solver.unify(result, polled)))) {
    return context.error(span, messages.tryInWrongFunction({ name: adt.name }), { help: messages.tryHelp() });
  }
  const [value, ...errors] = type.args.map((arg, index) =>
    hiddenLocal(index === 0 ? 'value' : 'error', arg, span),
  );
  const converted = errors.map((error) =>
    callExpr(
      context,
      methodOf(lang.from, 'from'),
      [returned.args[1], error.type],
      [localExpr(error, span)],
      span,
    ),
  );
  const failed = constructExpr(failure, converted, returned, span);
  const early = isPolled ? constructExpr(variantOf(lang.pollEnum, 'Ready'), [failed], polled, span) : failed;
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
