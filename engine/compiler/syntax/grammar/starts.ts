/** What can start at the token in hand. */
import type { Parser } from '../parser';
import { isFragment, isPathSegment } from '../tokens';

export function atPath(parser: Parser): boolean {
  return (
    isPathSegment(parser.token) ||
    parser.at('::') ||
    atOpeningAngle(parser.symbol) ||
    isFragment(parser.token, 'path', 'ty')
  );
}

export function atOpeningAngle(symbol: string): boolean {
  return symbol === '<' || symbol === '<<';
}

const TYPE_STARTS = new Set([
  '(',
  '[',
  '!',
  '*',
  '&',
  '&&',
  '_',
  'dyn',
  'extern',
  'fn',
  'for',
  'impl',
  'unsafe',
]);

export function atType(parser: Parser): boolean {
  return TYPE_STARTS.has(parser.symbol) || atPath(parser);
}

const EXPRESSION_STARTS = new Set(
  '( [ { ! * & && | || .. ..= # _ async break const continue for if let loop match move return unsafe while'.split(
    ' ',
  ),
);

export function atExpression(parser: Parser): boolean {
  const { token, symbol } = parser;
  return (
    EXPRESSION_STARTS.has(symbol) ||
    atLiteral(parser) ||
    atPath(parser) ||
    token?.kind === 'lifetime' ||
    isFragment(token, 'block')
  );
}

/** Whether `parseSignedLiteral` can start here. */
export function atLiteral(parser: Parser): boolean {
  const { token, symbol } = parser;
  return (
    token?.kind === 'literal' ||
    symbol === '-' ||
    symbol === 'true' ||
    symbol === 'false' ||
    isFragment(token, 'literal', 'expr')
  );
}
