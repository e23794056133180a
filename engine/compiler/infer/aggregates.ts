/** Tuples, arrays, struct literals and ranges. */
import { isVisible } from '../resolve/definitions';
import { coreAdt, lang } from '../resolve/lang';
import type * as ast from '../syntax/ast';
import type { Expr } from '../typed/tree';
import { lowerConst } from '../types/lower';
import { implementing } from '../types/predicates';
import { declaredFieldTypes } from '../types/signatures';
import { shallow } from '../types/table';
import { adtType, arrayType, constType, ERROR, inferType, tupleType, USIZE, type Type } from '../types/type';
import { withPath } from './annotations';
import { constructExpr, callExpr, errorExpr } from './build';
import { checkHinted, hintsFor } from './calls';
import { coerce, firmExpectation, Merge, tryCoerce } from './coerce';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { findAssociated } from './members';
import { messages } from './messages';
import { reportMissingField } from './missing';
import { checkSettingsValue, unsimulatedSettings } from './unsimulated';
import { resolveVariant } from './values';

function checkElement(context: Context, syntax: ast.Expression, expected: Type | null): Expr {
  const element = context.check(syntax, expected);
  const firm = firmExpectation(expected) ?? (shallow(element.type).kind === 'never' ? inferType() : null);
  return (firm && tryCoerce(context, element, firm)) ?? element;
}

export function checkTuple(context: Context, syntax: Syntax<'tuple'>, expected: Type | null): Expr {
  const hint = expected && shallow(expected);
  const hints = hint?.kind === 'tuple' ? hint.args : [];
  const elements = syntax.elements.map((element, index) =>
    checkElement(context, element, hints[index] ?? null),
  );
  return { kind: 'tuple', elements, type: tupleType(elements.map(({ type }) => type)), span: syntax.span };
}

function elementHint(expected: Type | null): Type | null {
  const hint = expected && shallow(expected);
  return hint?.kind === 'array' || hint?.kind === 'slice' ? hint.args[0] : null;
}

export function checkArray(context: Context, syntax: Syntax<'array'>, expected: Type | null): Expr {
  const merge = new Merge(context, elementHint(expected));
  const elements: Expr[] = [];
  syntax.elements.forEach((element, index) =>
    merge.add(context.check(element, merge.expected), (coerced) => (elements[index] = coerced)),
  );
  const element = syntax.elements.length > 0 ? merge.finish() : (merge.expected ?? inferType());
  return {
    kind: 'array',
    elements,
    type: arrayType(element, constType(BigInt(elements.length))),
    span: syntax.span,
  };
}

export function checkRepeat(context: Context, syntax: Syntax<'repeat'>, expected: Type | null): Expr {
  const length = lowerConst(syntax.length, USIZE, context.scope);
  const element = checkElement(context, syntax.element, elementHint(expected));
  if (element.kind !== 'const' && !(length.kind === 'const' && length.value <= 1n)) {
    context.oblige([implementing(lang.copy, element.type)], element.span);
  }
  return { kind: 'repeat', element, type: arrayType(element.type, length), span: syntax.span };
}

export function checkStruct(context: Context, syntax: Syntax<'struct'>, expected: Type | null): Expr {
  const { span } = syntax;
  const resolved = resolveVariant(context, syntax.path);
  if (!resolved) {
    for (const field of syntax.fields) context.checkAs(field.value, ERROR);
    return errorExpr(span);
  }
  const { variant, type } = resolved;
  if (unsimulatedSettings(type)) return checkSettingsValue(context, syntax, variant, type);
  context.require(variant.adt, type.args, span);
  const types = declaredFieldTypes(variant).map((field) => context.instantiate(field, type.args, span));
  const hints = hintsFor(context, types, type, expected);
  const fields: { index: number; value: Expr }[] = [];
  const isGiven = (index: number): boolean => fields.some((field) => field.index === index);
  for (const { name, value } of syntax.fields) {
    const index = variant.fields.findIndex(
      (field) => field.name === name.name && isVisible(field, context.scope.module),
    );
    if (index < 0) context.crate.observer?.missed(name, { kind: 'fields', scope: context.scope, variant });
    if (index < 0)
      reportMissingField(context, type, name, {
        variant,
        code: variant.adt.kind === 'enum' ? 'E0559' : 'E0560',
      });
    else if (isGiven(index)) context.error(name.span, messages.fieldTwice({ name: name.name }));
    else fields.push({ index, value: checkHinted(context, value, hints[index], types[index]) });
  }
  const base = syntax.base && coerce(context, context.check(syntax.base, type), type);
  const missing = variant.fields.filter((_, index) => !isGiven(index));
  if (fields.length < syntax.fields.length) return errorExpr(span);
  if (syntax.rest) return context.error(span, messages.missingBase());
  if (base && variant.adt.kind === 'enum') return context.error(base.span, messages.baseOfVariant());
  const hidden =
    base && variant.adt.crate.isUser && missing.find((field) => !isVisible(field, context.scope.module));
  if (hidden)
    context.error(base.span, messages.privateMember({ name: hidden.name, type: variant.name }, 'E0451'));
  if (variant.adt.isUnion) {
    if (fields.length !== 1 || base) return context.error(syntax.path.span, messages.unionNeedsOneField());
  } else if (!base && missing.length > 0) {
    const isPrivate = missing.some((field) => !isVisible(field, context.scope.module));
    const names = { name: variant.name, fields: missing.map(({ name }) => `\`${name}\``).join(', ') };
    context.error(syntax.path.span, (isPrivate ? messages.privateFields : messages.missingFields)(names));
  }
  return withPath(context, { kind: 'construct', variant, fields, base, type, span }, syntax.path);
}

export function checkRange(
  context: Context,
  { start, end, inclusive, span }: Syntax<'range'>,
  expected: Type | null,
): Expr {
  const shape = start ? (end ? 'Range' : 'RangeFrom') : end ? 'RangeTo' : 'RangeFull';
  const adt = coreAdt(`ops::${shape}${inclusive ? 'Inclusive' : ''}`);
  const args = adt.generics.params.map(() => inferType());
  const type = adtType(adt, args);
  const [hint] = hintsFor(context, args, type, expected);
  const ends = [start, end].flatMap((written) =>
    written ? checkHinted(context, written, hint, args[0]) : [],
  );
  if (!start || !inclusive) return constructExpr(adt.variants[0], ends, type, span);
  const constructor = findAssociated(context, type, { name: 'new', hygiene: null, arguments: null, span });
  return constructor?.def.kind === 'fn'
    ? callExpr(context, constructor.def, args, ends, span)
    : errorExpr(span);
}
