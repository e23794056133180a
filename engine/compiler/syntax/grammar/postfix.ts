import type { Expression } from '../ast';
import { fail } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { parseFieldName } from './atoms';
import { parseElement } from './operands';
import { parseSegment } from './paths';

/** Parses one call, index, `?` or `.member` after `base`. After a whole statement, brackets start a new one. */
export function parsePostfix(parser: Parser, base: Expression, isWholeStatement: boolean): Expression | null {
  if (parser.eat('.')) return parseMember(parser, base);
  if (parser.eat('?')) return { kind: 'try', operand: base, span: parser.spanFrom(base.span) };
  if (isWholeStatement) return null;
  if (parser.at('(')) {
    return {
      kind: 'call',
      callee: base,
      arguments: parseCallArguments(parser),
      span: parser.spanFrom(base.span),
    };
  }
  if (!parser.at('[')) return null;
  const index = parser.delimited('[', () => parser.expression());
  return { kind: 'index', base, index, span: parser.spanFrom(base.span) };
}

function parseCallArguments(parser: Parser): Expression[] {
  return parser.list('(', () => parseElement(parser));
}

function parseMember(parser: Parser, base: Expression): Expression {
  const { token, span: memberSpan } = parser;
  if (parser.eat('await')) {
    if (parser.token?.kind === 'group' && parser.at('(') && parser.token.tokens.length === 0) {
      fail(parser.span, messages.prefixAwait(), messages.prefixAwaitHelp());
    }
    return { kind: 'await', operand: base, keywordSpan: memberSpan, span: parser.spanFrom(base.span) };
  }
  // The lexer takes the `0.1` of `pair.0.1` for a float.
  if (token?.kind === 'literal' && /^\d+\.\d*$/.test(token.text)) {
    parser.advance();
    const span = parser.spanFrom(base.span);
    const field = (of: Expression, name: string): Expression => ({
      kind: 'field',
      base: of,
      name: { name, span: memberSpan, hygiene: null },
      span,
    });
    const [first, second] = token.text.split('.');
    return second
      ? field(field(base, first), second)
      : parser.nested(() => parseMember(parser, field(base, first)));
  }
  if (parser.peekSymbol() === '::' || (token?.kind === 'identifier' && parser.peekSymbol() === '(')) {
    const method = parseSegment(parser, 'expression');
    return {
      kind: 'methodCall',
      receiver: base,
      method,
      arguments: parseCallArguments(parser),
      span: parser.spanFrom(base.span),
    };
  }
  return { kind: 'field', base, name: parseFieldName(parser), span: parser.spanFrom(base.span) };
}
