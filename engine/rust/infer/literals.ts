import type { Expr } from '../typed';
import { shallow } from '../types/table';
import {
  arrayType,
  BOOL,
  CHAR,
  constType,
  F64,
  I32,
  PRIMITIVES,
  refType,
  STR,
  U8,
  type Type,
} from '../types/type';
import type { Context } from './context';
import type { Syntax } from './expressions';
import { messages } from './messages';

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
      if (literal.kind === 'float') return { kind: 'float', value: Number(literal.digits), type, span };
      if (type.kind === 'float') return { kind: 'float', value: Number(literal.value), type, span };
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
    case 'byteString': {
      const type = refType(arrayType(U8, constType(BigInt(literal.bytes.length))), false);
      return { kind: 'bytes', value: literal.bytes, type, span };
    }
    case 'cString':
      return context.unsupported(span, messages.cString(), { help: messages.cStringHelp() });
  }
}
