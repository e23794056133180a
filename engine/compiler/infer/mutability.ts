/** Refuses writes to what is not mutable, and references that outlive the local that they point at. */
import { isBox } from '../resolve/lang';
import type { Message } from '../../base/message';
import type { Advice } from '../resolve/crate';
import type { Body, Expr, ExprOf, Local } from '../typed/tree';
import type { Context } from './context';
import { messages } from './messages';
import { baseOf, describePlace, forEachUse } from './uses';
import { forEachExpr, forEachPattern, matchesOf } from '../typed/walk';

/** The closures that the code in hand stands in, innermost last. */
type Enclosing = ExprOf<'closure'>[];

export function declareMutable(local: Local): Advice {
  const { name, span } = local;
  if (name === 'self') return { help: messages.declareSelfMutable() };
  const fix =
    span.end - span.start === name.length
      ? [{ start: span.start, end: span.start, text: 'mut ' }]
      : undefined;
  return { help: messages.declareMutable({ name }), fix };
}

/** What stands in the way of writing to a place. Behind a `&mut`, its holder need not be `mut`. */
function obstacle(
  place: Expr,
  enclosing: Enclosing,
  isBehindMutable = false,
): Local | 'reference' | 'static' | null {
  switch (place.kind) {
    case 'local':
      return place.local.mutable || isBehindMutable ? null : place.local;
    case 'static':
      return place.def.mutable ? null : 'static';
    case 'upvar':
      return obstacle(
        enclosing[enclosing.length - 1].captures[place.index],
        enclosing.slice(0, -1),
        isBehindMutable,
      );
    case 'deref': {
      const { type } = place.operand;
      if (isBox(type)) return obstacle(place.operand, enclosing, isBehindMutable);
      const capture =
        place.operand.kind === 'upvar' && enclosing[enclosing.length - 1].captures[place.operand.index];
      if (capture && capture.kind === 'borrow')
        return obstacle(capture.operand, enclosing.slice(0, -1), isBehindMutable);
      if ((type.kind !== 'ref' && type.kind !== 'pointer') || !type.mutable) return 'reference';
      return type.kind === 'ref' ? obstacle(place.operand, enclosing, true) : null;
    }
    default: {
      const base = baseOf(place);
      return base && obstacle(base, enclosing, isBehindMutable);
    }
  }
}

export function checkMutability(context: Context, body: Body, enclosing: Enclosing = []): void {
  const initialisedLater = new Set<Local>();
  const judgedInside = new Set<Expr>();
  forEachExpr(body.value, (expr) => {
    if (expr.kind === 'closure') {
      for (const capture of expr.captures) if (capture.kind === 'borrow') judgedInside.add(capture.operand);
      checkMutability(context, expr.def.body, [...enclosing, expr]);
    }
    if (expr.kind === 'return' && expr.value) checkReturned(context, expr.value);
    for (const { pattern, value } of matchesOf(expr)) {
      if (!value)
        forEachPattern(pattern, (each) => each.kind === 'binding' && initialisedLater.add(each.local));
    }
  });
  checkReturned(context, body.value);
  forEachUse(context, body.value, (place, access) => {
    if ((access !== 'mutate' && access !== 'assign') || judgedInside.has(place)) return;
    if (access === 'assign' && place.kind === 'local' && initialisedLater.has(place.local)) return;
    const found = obstacle(place, enclosing);
    if (!found) return;
    const names = { place: describePlace(place, enclosing.at(-1)?.def.captures ?? []) };
    const report = (message: Message, advice: Advice): void =>
      void context.error(place.span, message, advice);
    if (found === 'reference')
      report(messages.mutateBehindReference(names), { help: messages.mutateBehindReferenceHelp() });
    else if (found === 'static') report(messages.mutateStatic(names), { help: messages.notSyncHelp() });
    else report(messages.mutateImmutable({ ...names, name: found.name }), declareMutable(found));
  });
}

function checkReturned(context: Context, expr: Expr): void {
  const visit = (inner: Expr | null): void => void (inner && checkReturned(context, inner));
  if (expr.kind === 'block') visit(expr.tail);
  else if (expr.kind === 'if') [expr.consequent, expr.alternative].forEach(visit);
  else if (expr.kind === 'match') expr.arms.forEach(({ body }) => visit(body));
  else if (expr.kind === 'tuple' || expr.kind === 'array') expr.elements.forEach(visit);
  else if (expr.kind === 'construct') expr.fields.forEach(({ value }) => visit(value));
  else if (expr.kind === 'closure') expr.captures.forEach(visit);
  else if (expr.kind === 'unsize') visit(expr.operand);
  else if (expr.kind === 'borrow' && expr.type.kind === 'ref') {
    let place = expr.operand;
    while (place.kind === 'field' || place.kind === 'index') place = place.base;
    if (place.kind === 'deref' && place.operand.kind === 'borrow') visit(place.operand);
    if (place.kind !== 'local') return;
    const help = expr.written ? messages.returnsLocalHelp() : messages.addMove();
    context.error(expr.span, messages.returnsLocal({ name: place.local.name }), { help });
  }
}
