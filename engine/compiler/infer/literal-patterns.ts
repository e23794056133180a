/** Literals, ranges and constants as patterns. */
import type { Span } from '../../base/diagnostic';
import type { ConstDef, ImplDef } from '../resolve/definitions';
import type * as ast from '../syntax/ast';
import type { Pattern } from '../typed/tree';
import { fieldTypes, substitute } from '../types/instances';
import type { Value } from '../codegen/evaluate';
import { typeOfValue } from '../types/signatures';
import { shallow } from '../types/table';
import { F32, HAS_INFER, HAS_PARAM, intRange, refType, sliceType, U8, type Type } from '../types/type';
import { failedPattern } from './build';
import type { Context } from './context';
import { messages } from './messages';
import { lang } from '../resolve/lang';
import { traitImpls } from '../types/impls';
import { selfTypeOf } from '../types/lower';
import { implementing } from '../types/predicates';

export const LAST_CHAR = 0x10ffffn;

function patternOfValue(value: Value, type: Type, span: Span): Pattern {
  if (typeof value === 'string' && type.args[0]?.kind === 'str') return { kind: 'string', value, type, span };
  if (type.kind === 'ref')
    return { kind: 'deref', pattern: patternOfValue(value, type.args[0], span), type, span };
  if (typeof value === 'bigint') return { kind: 'range', low: value, high: value, type, span };
  if (typeof value === 'number') return { kind: 'floatRange', low: value, high: value, type, span };
  if (typeof value === 'string') return failedPattern(span);
  if (type.kind === 'array' || type.kind === 'slice') {
    const prefix = value.fields.map((field) => patternOfValue(field, type.args[0], span));
    return { kind: 'slice', prefix, rest: null, suffix: [], type, span };
  }
  const types = fieldTypes(type, value.variant?.index);
  const fields = value.fields.map((field, index) => ({
    index,
    pattern: patternOfValue(field, types[index], span),
  }));
  return { kind: 'fields', variant: value.variant, fields, type, span };
}

export function checkConstantPattern(
  context: Context,
  def: ConstDef,
  generics: readonly Type[],
  span: Span,
): Pattern {
  const args = generics.map((arg) => context.solver.resolve(arg));
  if (args.some((arg) => arg.flags & HAS_INFER)) {
    context.reportUnknownType(span);
    return failedPattern(span);
  }
  if (def.parent?.kind === 'trait' && args.some((arg) => arg.flags & HAS_PARAM)) {
    context.error(span, messages.genericConstantPattern({ name: def.name }));
    return failedPattern(span);
  }
  context.require(def, args, span);
  const value = context.crate.providers.evaluateConst(def, args, span, context.crate);
  if (value === null) return failedPattern(span);
  if (!isStructural(value)) context.error(span, messages.notStructural({ name: def.name }));
  return patternOfValue(value, substitute(typeOfValue(def), args), span);
}

/** Whether comparing its parts is the same as `==`. */
function isStructural(value: Value): boolean {
  if (typeof value !== 'object') return !Number.isNaN(value);
  const adt = value.variant?.adt;
  const derives = (impl: ImplDef): boolean => impl.syntax.derived;
  if (adt?.crate.isUser && !traitImpls(implementing(lang.partialEq, selfTypeOf(adt)), null).some(derives))
    return false;
  return value.fields.every(isStructural);
}

export function checkLiteralPattern(context: Context, syntax: ast.Expression, type: Type): Pattern {
  const { span } = syntax;
  const expr = context.check(syntax, type);
  let pattern = failedPattern(span);
  if (expr.kind === 'const') pattern = checkConstantPattern(context, expr.def, expr.args, span);
  else if (expr.kind === 'integer' || expr.kind === 'float' || expr.kind === 'string')
    pattern = patternOfValue(expr.value, expr.type, span);
  else if (expr.kind === 'bytes') {
    const isSlice = type.kind === 'ref' && shallow(type.args[0]).kind === 'slice';
    const bytes = { variant: null, fields: Array.from(expr.value, BigInt) };
    pattern = patternOfValue(bytes, isSlice ? refType(sliceType(U8), false) : expr.type, span);
  } else if (expr.kind !== 'error')
    context.error(span, messages.notAConstant({}, expr.kind === 'local' ? 'E0080' : 'E0158'));
  return context.demand(type, pattern.type, span) ? pattern : failedPattern(span);
}

function floatBelow(value: number, type: Type): number {
  const float = type === F32 ? Float32Array.of(value) : Float64Array.of(value);
  // The bits count up with the magnitude, and below either zero lies the least negative value.
  if (float[0] === 0) float[0] = -0;
  const step = float[0] > 0 ? -1 : 1;
  if (type === F32) new Int32Array(float.buffer)[0] += step;
  else new BigInt64Array(float.buffer)[0] += BigInt(step);
  return float[0];
}

export function checkRangePattern(
  context: Context,
  syntax: ast.Pattern & { kind: 'range' },
  type: Type,
): Pattern {
  const { span, inclusive } = syntax;
  const [start, end] = [syntax.start, syntax.end].map(
    (written) => written && checkLiteralPattern(context, written, type),
  );
  const isAll = (kind: Pattern['kind']): boolean => [start, end].every((each) => !each || each.kind === kind);
  if (isAll('floatRange')) {
    const [low, high] = [
      start?.kind === 'floatRange' ? start.low : -Infinity,
      end?.kind === 'floatRange' ? end.low : Infinity,
    ];
    if (low > high || (low === high && end && !inclusive))
      context.error(span, messages.emptyRange({}, inclusive ? 'E0030' : 'E0579'));
    const range: Pattern = { kind: 'floatRange', low, high, type, span };
    if (end && !inclusive) context.deferred.push(() => (range.high = floatBelow(high, shallow(type))));
    return range;
  }
  if (!isAll('range')) {
    if (start?.kind !== 'wild' && end?.kind !== 'wild') context.error(span, messages.notAConstant());
    return failedPattern(span);
  }
  const pattern: Pattern = { kind: 'range', low: 0n, high: 0n, type, span };
  context.deferred.push(() => {
    const final = shallow(type);
    const { min, max } = final.kind === 'int' ? intRange(final) : { min: 0n, max: LAST_CHAR };
    pattern.low = start?.kind === 'range' ? start.low : min;
    pattern.high = end?.kind === 'range' ? end.low - BigInt(!inclusive) : max;
    if (pattern.low > pattern.high)
      context.error(span, messages.emptyRange({}, inclusive ? 'E0030' : 'E0579'));
  });
  return pattern;
}
