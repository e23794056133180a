import { lookUpFirst } from '../resolve/names';
import type * as ast from '../syntax/ast';
import type { Expr, Statement } from '../typed/tree';
import { UNIT } from '../types/type';
import { makeMutable } from './autoderef';
import { letStatement } from './build';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { findLocal, inScope } from './locals';
import { messages } from './messages';
import { checkPattern } from './patterns';
import { excuseUnionFields } from './unions';
import { checkSettingsValue, unsimulatedSettings } from './unsimulated';
import { isPlace } from '../typed/walk';
import type { RustcCode } from '../../base/message';

export function checkAssignable(context: Context, syntax: ast.Expression, code?: RustcCode): Expr {
  const target = context.check(syntax);
  return isPlace(target) || target.kind === 'error'
    ? target
    : context.error(syntax.span, messages.notAssignable({}, code));
}

function isRest(part: ast.Expression): boolean {
  return part.kind === 'range' && !part.start && !part.end;
}

function destructures(target: ast.Expression): boolean {
  if (target.kind === 'parenthesized') return isRest(target.inner) || destructures(target.inner);
  return ['tuple', 'array', 'struct', 'call', 'underscore'].includes(target.kind);
}

function namesUnitStruct(context: Context, target: ast.Expression): boolean {
  if (
    target.kind !== 'path' ||
    target.path.segments.length > 1 ||
    findLocal(context, target.path.segments[0])
  )
    return false;
  const def = lookUpFirst(target.path.segments[0], false, 'value', context.scope);
  return def?.kind === 'variant' && def.shape === 'unit';
}

export function checkAssign(context: Context, syntax: Syntax<'assign'>): Expr {
  const { span } = syntax;
  if (destructures(syntax.target) || namesUnitStruct(context, syntax.target))
    return destructure(context, syntax);
  const target = checkAssignable(context, syntax.target);
  const settings = syntax.target.kind === 'field' && unsimulatedSettings(target.type);
  const value = settings
    ? checkSettingsValue(context, syntax.value, settings, target.type)
    : context.checkAs(syntax.value, target.type);
  excuseUnionFields(context, target);
  makeMutable(context, target);
  return { kind: 'assign', target, value, type: UNIT, span };
}

/** `(a, b) = value` is `{ let (x, y) = value; a = x; b = y; }`. */
function destructure(context: Context, { target, value, span }: Syntax<'assign'>): Expr {
  const assignments: ast.Expression[] = [];
  function toPattern(part: ast.Expression): ast.Pattern {
    const at = { span: part.span };
    if (part.kind === 'underscore') return { kind: 'wildcard', ...at };
    if (isRest(part)) return { kind: 'rest', ...at };
    if (part.kind === 'parenthesized') {
      const inner = toPattern(part.inner);
      return inner.kind === 'rest' ? { kind: 'tuple', elements: [inner], ...at } : inner;
    }
    if (part.kind === 'tuple') return { kind: 'tuple', elements: part.elements.map(toPattern), ...at };
    if (part.kind === 'array') return { kind: 'slice', elements: part.elements.map(toPattern), ...at };
    if (part.kind === 'call' && part.callee.kind === 'path') {
      return { kind: 'tupleStruct', path: part.callee.path, elements: part.arguments.map(toPattern), ...at };
    }
    if (part.kind === 'path' && namesUnitStruct(context, part))
      return { kind: 'path', path: part.path, ...at };
    if (part.kind === 'struct') {
      const fields = part.fields.map((field) => ({ name: field.name, pattern: toPattern(field.value) }));
      return { kind: 'struct', path: part.path, fields, rest: part.rest, ...at };
    }
    const name = { name: `#part${assignments.length}`, hygiene: null, ...at };
    const path = { qualifier: null, global: false, segments: [{ ...name, arguments: null }], ...at };
    assignments.push({ kind: 'assign', target: part, value: { kind: 'path', path, ...at }, span });
    return { kind: 'binding', name, byReference: false, mutable: false, subpattern: null, ...at };
  }
  if (target.kind === 'call' && target.callee.kind !== 'path')
    return context.error(target.span, messages.notAssignable());
  return inScope(context, () => {
    const whole = context.check(value);
    const binding = letStatement(checkPattern(context, toPattern(target), whole.type, whole), whole, span);
    const parts = assignments.map((each): Statement => ({ kind: 'expr', expr: context.check(each), span }));
    return { kind: 'block', statements: [binding, ...parts], tail: null, label: null, type: UNIT, span };
  });
}
