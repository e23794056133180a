import type { Expression, FieldValue, Path } from '../ast';
import { fail } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { parseFieldName, parseLiteral } from './atoms';
import { parseAttributed } from './attributes';
import { parseControlFlow } from './control';
import { parsePath } from './paths';
import { atLiteral, atPath } from './starts';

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

function parseArray(parser: Parser): Expression {
  const { span } = parser;
  return parser.delimited('[', (): Expression => {
    const first = parser.atEnd() ? null : parseElement(parser);
    if (first && parser.eat(';'))
      return { kind: 'repeat', element: first, length: parser.expression(), span };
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
    else base = parser.expression();
    parser.expectEnd();
    return null;
  });
  return { kind: 'struct', path, fields, base, rest, span: parser.spanFrom(path.span) };
}

function parseFieldValue(parser: Parser): FieldValue {
  const name = parseFieldName(parser);
  if (parser.eat(':')) return { name, value: parser.expression() };
  if (!parser.atEnd() && !parser.at(',')) parser.expected(':');
  const { span } = name;
  const path: Path = { qualifier: null, global: false, segments: [{ ...name, arguments: null }], span };
  return { name, value: { kind: 'path', path, span } };
}

/** Parses an element of a tuple, an array or a call's arguments, which a `cfg` may remove. */
export function parseElement(parser: Parser): Expression | null {
  return parseAttributed(parser, () => parser.expression());
}
