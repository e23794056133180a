import type { Span } from '../../base/diagnostic';
import { coreFunction } from '../resolve/lang';
import type { Expr } from '../typed/tree';
import { shallow } from '../types/table';
import {
  arrayType,
  BOOL,
  CHAR,
  constType,
  F32,
  F64,
  I32,
  PRIMITIVES,
  refType,
  STR,
  U8,
  type Type,
} from '../types/type';
import { callExpr } from './build';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { messages } from './messages';
import { printType } from '../types/print';
import { messages as syntaxMessages } from '../syntax/messages';

export function checkLiteral(
  context: Context,
  { literal, span }: Syntax<'literal'>,
  expected: Type | null,
): Expr {
  switch (literal.kind) {
    case 'integer':
    case 'float': {
      const sort = literal.kind === 'integer' ? 'int' : 'float';
      const hint = expected && shallow(expected);
      const type =
        PRIMITIVES.get(literal.suffix ?? '') ??
        (hint?.kind === sort ? hint : context.variableOr(sort === 'int' ? I32 : F64, sort));
      if (literal.kind === 'float') return floatLiteral(context, literal.digits, type, span);
      if (type.kind === 'float') return floatLiteral(context, `${literal.value}`, type, span);
      return { kind: 'integer', value: literal.value, type, span };
    }
    case 'bool':
      return { kind: 'integer', value: BigInt(literal.value), type: BOOL, span };
    case 'char':
      return { kind: 'integer', value: BigInt(literal.codePoint), type: CHAR, span };
    case 'byte':
      return { kind: 'integer', value: BigInt(literal.value), type: U8, span };
    case 'string':
      return { kind: 'string', value: literal.value, type: refType(STR, false), span };
    case 'byteString':
      return bytesLiteral(literal.bytes, span);
    case 'suffixed':
      return context.error(span, syntaxMessages.invalidSuffix({ suffix: literal.suffix }));
    case 'cString': {
      const text = bytesLiteral([...literal.bytes, 0], span);
      return callExpr(context, coreFunction('ffi::__literal'), [text.type.args[0]], [text], span);
    }
  }
}

function bytesLiteral(value: number[], span: Span): Expr {
  return { kind: 'bytes', value, type: refType(arrayType(U8, constType(BigInt(value.length))), false), span };
}

function floatLiteral(context: Context, digits: string, type: Type, span: Span): Expr {
  const expr: Expr = { kind: 'float', value: Number(digits), type, span };
  // By then a minus sign may have been folded into it.
  context.deferred.push(() => {
    if (shallow(type) === F32) expr.value = Math.sign(expr.value) * nearestF32(digits);
    if (!Number.isFinite(expr.value))
      context.crate.lint('overflowing_literals', span, messages.floatOutOfRange({ type: printType(type) }));
  });
  return expr;
}

/** Rounding to an `f64` first can land just halfway between two `f32`s, and then the digits must decide. */
function nearestF32(digits: string): number {
  const double = Number(digits);
  const single = Math.fround(double);
  const mirrored = 2 * double - single;
  if (single === double || !Number.isFinite(single) || Math.fround(mirrored) !== mirrored) return single;
  const [mantissa, exponent = '0'] = digits.toLowerCase().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  const power = BigInt(Number(exponent) - fraction.length);
  // Scaled so that both are integers.
  const written = (BigInt(whole + fraction) << 150n) * 10n ** (power > 0n ? power : 0n);
  const halfway = BigInt(double * 2 ** 150) * 10n ** (power < 0n ? -power : 0n);
  if (written === halfway) return single;
  return written > halfway ? Math.max(single, mirrored) : Math.min(single, mirrored);
}
