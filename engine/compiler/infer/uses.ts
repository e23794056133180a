/** How an expression uses places, which decides what a closure captures. */
import type { Expr, Pattern } from '../typed/tree';
import { fieldTypesIn } from './field-types';
import type { Context } from './context';
import { forEachChild, isPlace, subpatternsOf } from '../typed/walk';

/** `inspect` looks only at a discriminant, length or value, to match it. */
export type Access = 'inspect' | 'read' | 'move' | 'mutate' | 'assign';
type OnUse = (place: Expr, access: Access) => void;

function accessByValue(context: Context, { type }: Expr | Pattern): Access {
  return context.isCopy(type) ? 'read' : 'move';
}

/** The place, or temporary, that a place is a projection of. */
export function baseOf(place: Expr): Expr | null {
  if (place.kind === 'field' || place.kind === 'index') return place.base;
  return place.kind === 'deref' ? place.operand : null;
}

export function rootOf(place: Expr): Expr {
  const base = baseOf(place);
  return base ? rootOf(base) : place;
}

/** What must be evaluated to find a place: the value that it starts from, if it is one, and its indices. */
function operandsOf(place: Expr): Expr[] {
  if (!isPlace(place)) return [place];
  const base = baseOf(place);
  return [...(base ? operandsOf(base) : []), ...(place.kind === 'index' ? [place.index] : [])];
}

/** Whether matching looks at the value, apart from what its parts' patterns do. */
function isTest(pattern: Pattern): boolean {
  if (pattern.kind === 'fields') return (pattern.variant?.adt.variants.length ?? 1) > 1;
  if (pattern.kind !== 'slice') return !['wild', 'binding', 'deref', 'or'].includes(pattern.kind);
  const fitsAnyLength = pattern.rest !== null && pattern.prefix.length + pattern.suffix.length === 0;
  return pattern.type.kind !== 'array' && !fitsAnyLength;
}

/** The uses that matching makes of the parts of `place`. A variant's field is a `field` of the enum. */
function patternUses(context: Context, pattern: Pattern, place: Expr, onUse: OnUse): void {
  const part = (inner: Pattern): Pick<Expr, 'type' | 'span'> => ({ type: inner.type, span: place.span });
  if (isTest(pattern)) onUse(place, 'inspect');
  if (pattern.kind === 'binding') {
    onUse(
      place,
      pattern.mode === 'value' ? accessByValue(context, pattern) : pattern.mode === 'ref' ? 'read' : 'mutate',
    );
  }
  for (const [position, inner] of subpatternsOf(pattern).entries()) {
    let innerPlace = place;
    if (pattern.kind === 'deref') innerPlace = { kind: 'deref', operand: place, ...part(inner) };
    if (pattern.kind === 'fields')
      innerPlace = { kind: 'field', base: place, index: pattern.fields[position].index, ...part(inner) };
    if (pattern.kind === 'slice')
      innerPlace = { kind: 'field', base: place, index: position, ...part(inner) };
    patternUses(context, inner, innerPlace, onUse);
  }
}

/** Uses the operands of an expression that has no control flow of its own. `onValue` gets those that are evaluated. */
function operandUses(context: Context, expr: Expr, onValue: (value: Expr) => void, onUse: OnUse): void {
  function reach(place: Expr, access: Access): void {
    operandsOf(place).forEach(onValue);
    onUse(place, access);
  }
  if (isPlace(expr)) reach(expr, accessByValue(context, expr));
  else if (expr.kind === 'borrow') reach(expr.operand, expr.mutable ? 'mutate' : 'read');
  else if (expr.kind === 'assign' || expr.kind === 'assignOp') {
    onValue(expr.value);
    reach(expr.target, expr.kind === 'assign' ? 'assign' : 'mutate');
  } else if (expr.kind === 'construct' && expr.base) {
    const { base, fields } = expr;
    for (const { value } of fields) onValue(value);
    operandsOf(base).forEach(onValue);
    for (const [index, type] of fieldTypesIn(context, base.type, expr.variant).entries()) {
      const field: Expr = { kind: 'field', base, index, type, span: base.span };
      if (!fields.some((given) => given.index === index)) onUse(field, accessByValue(context, field));
    }
  } else forEachChild(expr, onValue);
}

/** Every use in an expression, without regard to the order of control. */
export function forEachUse(context: Context, expr: Expr, onUse: OnUse): void {
  const visit = (value: Expr | null): void => void (value && forEachUse(context, value, onUse));
  function match(patterns: Pattern[], value: Expr): void {
    operandsOf(value).forEach(visit);
    for (const pattern of patterns) patternUses(context, pattern, value, onUse);
  }
  if (expr.kind === 'let') {
    match([expr.pattern], expr.value);
    // Unlike a `match`, an `if let` borrows all of its value.
    onUse(expr.value, 'inspect');
  } else if (expr.kind === 'match') {
    match(
      expr.arms.map(({ pattern }) => pattern),
      expr.scrutinee,
    );
    for (const { guard, body } of expr.arms) [guard, body].forEach(visit);
  } else if (expr.kind === 'block') {
    for (const statement of expr.statements) {
      if (statement.kind === 'let' && statement.value) match([statement.pattern], statement.value);
      visit(statement.kind === 'let' ? statement.otherwise : statement.expr);
    }
    visit(expr.tail);
  } else operandUses(context, expr, visit, onUse);
}

/** A part of a variable, as people would write it. */
export function describePlace(place: Expr): string {
  if (place.kind === 'deref') return `*${describePlace(place.operand)}`;
  if (place.kind !== 'field') return place.kind === 'local' ? place.local.name : '_';
  const { type } = place.base;
  const field = type.kind === 'adt' ? type.def.variants[0].fields[place.index].name : place.index;
  return `${describePlace(place.base).replace(/^\*+/, '')}.${field}`;
}
