/** Fields, indexing, `*` and `&`. */
import type { Advice } from '../resolve/crate';
import { isVisible } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import type { Expr } from '../typed/tree';
import { mayHold } from '../types/goals';
import { implementing } from '../types/predicates';
import { printType } from '../types/print';
import { declaredFieldTypes } from '../types/signatures';
import { isInteger, shallow } from '../types/table';
import { inferType, pointerType, refType, USIZE, type Type } from '../types/type';
import { asSlice, autoderef, derefOnce, makeMutable, overloadedIndex } from './autoderef';
import { derefExpr, errorExpr } from './build';
import { coerce } from './coerce';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { futureAdvice } from './forgotten';
import { messages } from './messages';
import { reportMissingField } from './missing';
import { excuseUnionFields, noteUnionRead } from './unions';
import { unsimulatedSettings } from './unsimulated';

export function checkField(context: Context, { base: written, name, span }: Syntax<'field'>): Expr {
  const start = context.check(written);
  const types: Type[] = [];
  for (const base of autoderef(context, start)) {
    const type = context.known(base.type, base.span);
    if (type.kind === 'error') return errorExpr(span);
    types.push(type);
    if (type.kind === 'tuple' && /^(0|[1-9]\d*)$/.test(name.name) && Number(name.name) < type.args.length) {
      return { kind: 'field', base, index: Number(name.name), type: type.args[Number(name.name)], span };
    }
    if (type.kind !== 'adt' || type.def.kind !== 'struct') continue;
    if (unsimulatedSettings(type)) return base;
    const [variant] = type.def.variants;
    const index = variant.fields.findIndex((field) => field.name === name.name);
    if (index >= 0 && isVisible(variant.fields[index], context.scope.module)) {
      context.crate.observer?.found(name, { kind: 'field', field: variant.fields[index], variant });
      const fieldType = context.instantiate(declaredFieldTypes(variant)[index], type.args, span);
      const field: Expr = { kind: 'field', base, index, type: fieldType, span };
      if (type.def.isUnion) noteUnionRead(context, field);
      return field;
    }
  }
  context.crate.observer?.missed(name, { kind: 'dot', context, types });
  return reportMissingField(context, types.find(({ kind }) => kind !== 'ref') ?? types[0], name, {
    base: start,
  });
}

export function checkIndex(context: Context, syntax: Syntax<'index'>): Expr {
  const { span } = syntax;
  const start = context.check(syntax.base);
  const index = context.check(syntax.index);
  const indexType = context.settle(index.type);
  if (indexType.kind === 'error') return errorExpr(span);
  for (let base of autoderef(context, start)) {
    const type = context.known(base.type, base.span);
    if (type.kind === 'error') return errorExpr(span);
    const wrongIndex = (advice?: Advice): Expr =>
      context.error(
        index.span,
        messages.wrongIndex({ type: printType(type), index: printType(indexType) }),
        advice,
      );
    if (type.kind === 'str' && isInteger(indexType)) return wrongIndex();
    if ((type.kind === 'array' || type.kind === 'slice') && isInteger(indexType)) {
      if (indexType.kind === 'int' && indexType !== USIZE)
        return wrongIndex({ help: messages.convertNumber({ type: 'usize' }) });
      return { kind: 'index', base, index: coerce(context, index, USIZE), type: type.args[0], span };
    }
    const wanted = inferType();
    const isIndexable = (candidate: Expr): boolean =>
      mayHold(context.solver, implementing(lang.index, candidate.type, wanted));
    if (type.kind === 'array' && !isIndexable(base)) base = asSlice(base);
    if (!isIndexable(base)) continue;
    const place = overloadedIndex(
      context,
      base,
      wanted,
      () => coerce(context, index, context.settle(wanted)),
      span,
    );
    context.solvePending();
    return place;
  }
  return context.error(
    span,
    messages.notIndexable({ type: printType(start.type) }),
    futureAdvice(context, start.type, start.span),
  );
}

export function checkDeref(context: Context, { operand: written, span }: Syntax<'unary'>): Expr {
  const operand = context.check(written);
  const type = context.known(operand.type, operand.span);
  if (type.kind === 'error') return errorExpr(span);
  if (type.kind === 'pointer') context.requireUnsafe(span, messages.unsafeDeref());
  const place = type.kind === 'pointer' ? derefExpr(operand) : derefOnce(context, operand);
  return place
    ? Object.assign(place, { span })
    : context.error(
        span,
        messages.notDereferenceable({ type: printType(type) }),
        futureAdvice(context, type, operand.span),
      );
}

export function checkBorrow(context: Context, syntax: Syntax<'borrow'>, expected: Type | null): Expr {
  const { mutable, raw, span } = syntax;
  const hint = expected && shallow(expected);
  const { isUnsafe } = context;
  // Taking the raw address of a `static mut` is safe.
  context.isUnsafe ||= raw && syntax.operand.kind === 'path';
  const operand = context.check(
    syntax.operand,
    hint?.kind === 'ref' || hint?.kind === 'pointer' ? softened(syntax, hint.args[0]) : null,
  );
  context.isUnsafe = isUnsafe;
  if (operand.kind === 'error') return operand;
  if (raw) excuseUnionFields(context, operand);
  if (mutable) makeMutable(context, operand);
  return {
    kind: 'borrow',
    operand,
    mutable,
    written: true,
    type: (raw ? pointerType : refType)(operand.type, mutable),
    span,
  };
}

/** A block must meet its hint, but what is borrowed need only dereference to it. */
function softened({ operand }: Syntax<'borrow'>, hint: Type): Type | null {
  return operand.kind === 'block' || operand.kind === 'macro' ? null : hint;
}
