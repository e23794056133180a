import { lang, methodOf, variantOf } from '../resolve/lang';
import type { Expr, ExprOf, Label } from '../typed/tree';
import { shallow } from '../types/table';
import { BOOL, ERROR, NEVER, UNIT, type Type } from '../types/type';
import { checkBlockAs } from './blocks';
import { withBreakTarget } from './break-targets';
import {
  bindingPattern,
  borrowExpr,
  callExpr,
  errorExpr,
  localExpr,
  unitExpr,
  variantPattern,
} from './build';
import { coerce } from './coerce';
import type { BreakTarget, Context, Frame } from './context';
import type { Syntax } from './expressions';
import { hiddenLocal } from './locals';
import { messages } from './messages';
import { checkPattern } from './patterns';

export function checkLoop(context: Context, syntax: Syntax<'loop'>, expected: Type | null): Expr {
  return withBreakTarget(context, 'loop', syntax.label, expected, ({ label, values }) => {
    const body = checkBlockAs(context, syntax.body, UNIT);
    context.diverges = false;
    return { kind: 'loop', body, label, type: values.finish(), span: syntax.span };
  });
}

function leave(context: Context, label: Label, span: Expr['span']): Expr {
  return coerce(context, { kind: 'break', label, value: null, type: NEVER, span }, UNIT);
}

export function checkWhile(context: Context, syntax: Syntax<'while'>): Expr {
  const { span } = syntax;
  return withBreakTarget(context, 'while', syntax.label, null, (target) => {
    const { label } = target;
    target.isInCondition = true;
    const condition = context.checkAs(syntax.condition, BOOL);
    target.isInCondition = false;
    const consequent = checkBlockAs(context, syntax.body, UNIT);
    context.diverges = false;
    const body: Expr = {
      kind: 'if',
      condition,
      consequent,
      alternative: leave(context, label, condition.span),
      type: UNIT,
      span,
    };
    return { kind: 'loop', body, label, type: UNIT, span };
  });
}

/** `match into_iter(iterable) { mut iter => loop { match next(&mut iter) { None => break, Some(pattern) => body } } }` */
export function checkFor(context: Context, syntax: Syntax<'for'>): Expr {
  const { span } = syntax;
  const iterable = context.check(syntax.iterable);
  const head = iterable.span;
  const scrutinee = callExpr(
    context,
    methodOf(lang.intoIterator, 'into_iter'),
    [iterable.type],
    [iterable],
    head,
  );
  const iterator = hiddenLocal('iter', context.settle(scrutinee.type), head);
  const next = callExpr(
    context,
    methodOf(lang.iterator, 'next'),
    [iterator.type],
    [borrowExpr(localExpr(iterator, head), true)],
    head,
  );
  context.solvePending();
  const loop = withBreakTarget(context, 'while', syntax.label, null, ({ label }) => {
    const item = checkPattern(context, syntax.pattern, shallow(next.type).args[0] ?? ERROR, null);
    const arms = [
      {
        pattern: variantPattern(variantOf(lang.option, 'None'), [], next.type, head),
        guard: null,
        body: leave(context, label, head),
      },
      {
        pattern: variantPattern(variantOf(lang.option, 'Some'), [item], next.type, head),
        guard: null,
        body: checkBlockAs(context, syntax.body, UNIT),
      },
    ];
    return {
      kind: 'loop',
      body: { kind: 'match', scrutinee: next, arms, type: UNIT, span },
      label,
      type: UNIT,
      span,
    };
  });
  context.diverges = false;
  return {
    kind: 'match',
    scrutinee,
    arms: [{ pattern: bindingPattern(iterator), guard: null, body: loop }],
    type: UNIT,
    span,
  };
}

function isOuterLabel({ outer }: Frame, name: string): boolean {
  return !!outer && (outer.targets.some((target) => target.name?.name === name) || isOuterLabel(outer, name));
}

function findTarget(
  context: Context,
  { kind, label, span }: Syntax<'break' | 'continue'>,
): BreakTarget | null {
  const { targets } = context.frame;
  const named = targets.filter((target) =>
    label ? target.name?.name === label.name : target.kind !== 'block',
  );
  const target = named.findLast((each) => label && each.name?.hygiene === label.hygiene) ?? named.at(-1);
  const names = { keyword: kind, name: label?.name ?? '' };
  const innermost = targets.at(-1);
  if (!label && innermost?.kind === 'block') context.error(span, messages.needsLabel(names));
  else if (!label && innermost?.isInCondition) context.error(span, messages.needsLabel(names, 'E0590'));
  else if (target && (kind === 'break' || target.kind !== 'block')) return target;
  else if (target) context.error(span, messages.outsideLoop(names, 'E0696'));
  else if (label)
    context.error(
      span,
      messages.unknownLabel(names, isOuterLabel(context.frame, label.name) ? 'E0767' : 'E0426'),
    );
  else context.error(span, messages.outsideLoop(names, context.frame.outer ? 'E0267' : 'E0268'));
  return null;
}

export function checkBreak(context: Context, syntax: Syntax<'break'>): Expr {
  const { span } = syntax;
  const target = findTarget(context, syntax);
  if (!target) return errorExpr(span);
  if (target.kind === 'while' && syntax.value) return context.error(span, messages.breakWithValue());
  target.isLeft = true;
  const expr: ExprOf<'break'> = { kind: 'break', label: target.label, value: null, type: NEVER, span };
  const value = syntax.value ? context.check(syntax.value, target.values.expected) : unitExpr(span);
  target.values.add(value, (coerced) => (expr.value = syntax.value && coerced));
  return expr;
}

export function checkContinue(context: Context, syntax: Syntax<'continue'>): Expr {
  const target = findTarget(context, syntax);
  return target
    ? { kind: 'continue', label: target.label, type: NEVER, span: syntax.span }
    : errorExpr(syntax.span);
}
