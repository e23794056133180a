import type { Expression, FieldValue, Identifier, Path } from '../ast';
import { fail } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { isFragment, unwrapFragments } from '../tokens';
import { parseAttributed } from './attributes';
import { parseControlFlow } from './control';
import { parseElement, parseExpression } from './expressions';
import { atPath, parsePath } from './paths';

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

/** Parses an expression that has no operator at its top. */
export function parseOperand(parser: Parser, noStruct?: boolean): Expression {
  const { span } = parser;
  if (atLiteral(parser)) return parseLiteral(parser);
  if (atPath(parser)) {
    const path = parsePath(parser, 'expression');
    if (parser.at('!')) return { kind: 'macro', call: parser.macroCall(path), span: parser.spanFrom(span) };
    return parser.at('{') && !noStruct ? parseStruct(parser, path) : { kind: 'path', path, span: path.span };
  }
  if (parser.at('(')) {
    const { elements, isTuple } = parser.parenthesized(() => parseElement(parser));
    return isTuple ? { kind: 'tuple', elements, span } : { kind: 'parenthesized', inner: elements[0], span };
  }
  if (parser.at('[')) return parseArray(parser);
  if (parser.eat('_')) return { kind: 'underscore', span };
  if (parser.at('await')) fail(span, messages.prefixAwait(), messages.prefixAwaitHelp());
  return parseControlFlow(parser, noStruct);
}

function parseLiteral(parser: Parser): Expression {
  const { token, symbol, span } = parser;
  if (isFragment(token, 'literal', 'expr')) return parser.fragment(() => parseExpression(parser));
  if (token?.kind !== 'literal' && symbol !== 'true' && symbol !== 'false')
    parser.unexpected(messages.expectedLiteral);
  parser.advance();
  return {
    kind: 'literal',
    literal: token?.kind === 'literal' ? token.literal : { kind: 'bool', value: symbol === 'true' },
    span,
  };
}

function parseArray(parser: Parser): Expression {
  const { span } = parser;
  return parser.delimited('[', (): Expression => {
    const first = parser.atEnd() ? null : parseElement(parser);
    if (first && parser.eat(';'))
      return { kind: 'repeat', element: first, length: parseExpression(parser), span };
    if (!parser.atEnd()) parser.expect(',');
    const others = parser.commaSeparated(() => parseElement(parser));
    return { kind: 'array', elements: first ? [first, ...others] : others, span };
  });
}

function parseStruct(parser: Parser, path: Path): Expression {
  let base: Expression | null = null;
  let rest = false;
  const fields = parser.list('{', () => {
    if (!parser.eat('..')) return parseAttributed(parser, () => parseFieldValue(parser));
    if (parser.atEnd()) rest = true;
    else base = parseExpression(parser);
    parser.expectEnd();
    return null;
  });
  return { kind: 'struct', path, fields, base, rest, span: parser.spanFrom(path.span) };
}

function parseFieldValue(parser: Parser): FieldValue {
  const name = parseFieldName(parser);
  if (parser.eat(':')) return { name, value: parseExpression(parser) };
  if (!parser.atEnd() && !parser.at(',')) parser.expected(':');
  const { span } = name;
  const path: Path = { qualifier: null, global: false, segments: [{ ...name, arguments: null }], span };
  return { name, value: { kind: 'path', path, span } };
}
