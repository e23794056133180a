/** The expressions that paths and patterns may hold too. */
import type { Identifier } from '../ast/common';
import type { Expression } from '../ast/expressions';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { isFragment, unwrapFragments } from '../tokens';

export function parseLiteral(parser: Parser): Expression {
  const { token, symbol, span } = parser;
  if (isFragment(token, 'literal', 'expr')) return parser.fragment(() => parser.expression());
  if (token?.kind !== 'literal' && symbol !== 'true' && symbol !== 'false')
    parser.unexpected(messages.expectedLiteral);
  parser.advance();
  return {
    kind: 'literal',
    literal: token?.kind === 'literal' ? token.literal : { kind: 'bool', value: symbol === 'true' },
    span,
  };
}

/** Parses a literal, a negated one, or the expression that a macro was given for one. */
export function parseSignedLiteral(parser: Parser): Expression {
  const start = parser.span;
  if (!parser.eat('-')) return parseLiteral(parser);
  return { kind: 'unary', operator: '-', operand: parseLiteral(parser), span: parser.spanFrom(start) };
}

/** Parses a field's name or a tuple field's number. */
export function parseFieldName(parser: Parser): Identifier {
  const [token] = parser.token ? unwrapFragments([parser.token]) : [];
  if (token?.kind !== 'literal' || !/^\d+$/.test(token.text)) return parser.name();
  parser.advance();
  return { name: token.text, span: token.span, hygiene: null };
}

export function parseBlockExpression(parser: Parser, label: Identifier | null = null): Expression {
  const block = parser.block();
  return {
    kind: 'block',
    block,
    label,
    unsafe: false,
    span: label ? parser.spanFrom(label.span) : block.span,
  };
}
