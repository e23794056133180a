import type { Expression, FieldPattern, Path, Pattern } from '../ast';
import { fail } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { isFragment, isName } from '../tokens';
import { parseFieldName, parseSignedLiteral } from './atoms';
import { parseAttributed } from './attributes';
import { parsePath } from './paths';
import { atLiteral, atPath } from './starts';

const PATTERN_STARTS = new Set(['(', '[', '&', '&&', '_', '..', '..=', 'ref', 'mut']);
/** What shows that a name starts a path or a range, and is not a binding. */
const AFTER_PATH_START = new Set(['::', '(', '{', '!', '..', '..=']);

export function atPattern(parser: Parser): boolean {
  return (
    PATTERN_STARTS.has(parser.symbol) ||
    atLiteral(parser) ||
    atPath(parser) ||
    isFragment(parser.token, 'pat')
  );
}

export function parsePattern(parser: Parser): Pattern {
  parser.eat('|');
  const first = parseSinglePattern(parser);
  if (!parser.at('|')) return first;
  const alternatives = [first];
  while (parser.eat('|')) alternatives.push(parseSinglePattern(parser));
  return { kind: 'or', alternatives, span: parser.spanFrom(first.span) };
}

/** Parses a pattern with no `|` at its top. */
export function parseSinglePattern(parser: Parser): Pattern {
  return parser.nested((): Pattern => {
    const start = parser.span;
    if (isFragment(parser.token, 'pat')) return parser.fragment(() => parsePattern(parser));
    if (
      parser.at('ref') ||
      parser.at('mut') ||
      (isName(parser.token) && !AFTER_PATH_START.has(parser.peekSymbol()))
    ) {
      return parseBinding(parser);
    }
    if (parser.eat('_')) return { kind: 'wildcard', span: start };
    if (parser.eatPart('&')) {
      const mutable = parser.eat('mut');
      return {
        kind: 'reference',
        mutable,
        pattern: parseSinglePattern(parser),
        span: parser.spanFrom(start),
      };
    }
    if (parser.at('(')) {
      const { elements, isTuple } = parser.parenthesized(() => parsePattern(parser));
      return isTuple || elements[0].kind === 'rest' ? { kind: 'tuple', elements, span: start } : elements[0];
    }
    if (parser.at('['))
      return { kind: 'slice', elements: parser.list('[', () => parsePattern(parser)), span: start };
    if (atRange(parser)) return parseRange(parser, null);
    if (atLiteral(parser)) {
      const value = parseSignedLiteral(parser);
      if (atRange(parser)) return parseRange(parser, value);
      if (value.kind === 'path') return { kind: 'path', path: value.path, span: value.span };
      return { kind: 'literal', value, span: value.span };
    }
    if (!atPath(parser)) parser.unexpected(messages.expectedPattern);
    return parseAfterPath(parser, parsePath(parser, 'expression'));
  });
}

function parseBinding(parser: Parser): Pattern & { kind: 'binding' } {
  const start = parser.span;
  const byReference = parser.eat('ref');
  const mutable = parser.eat('mut');
  const name = parser.name();
  const subpattern = parser.eat('@') ? parseSinglePattern(parser) : null;
  return { kind: 'binding', name, byReference, mutable, subpattern, span: parser.spanFrom(start) };
}

function parseAfterPath(parser: Parser, path: Path): Pattern {
  const { span } = path;
  if (parser.at('!')) return { kind: 'macro', call: parser.macroCall(path), span: parser.spanFrom(span) };
  if (atRange(parser)) return parseRange(parser, { kind: 'path', path, span });
  if (parser.at('(')) {
    const elements = parser.list('(', () => parsePattern(parser));
    return { kind: 'tupleStruct', path, elements, span: parser.spanFrom(span) };
  }
  if (!parser.at('{')) return { kind: 'path', path, span };
  let rest = false;
  const fields = parser.list('{', () =>
    parseAttributed(parser, () => {
      rest = parser.eat('..');
      if (!rest) return parseFieldPattern(parser);
      parser.expectEnd();
      return null;
    }),
  );
  return { kind: 'struct', path, fields, rest, span: parser.spanFrom(span) };
}

function parseFieldPattern(parser: Parser): FieldPattern {
  if (parser.peekSymbol() !== ':') {
    const pattern = parseBinding(parser);
    return { name: pattern.name, pattern };
  }
  const name = parseFieldName(parser);
  parser.expect(':');
  return { name, pattern: parsePattern(parser) };
}

function atRange(parser: Parser): boolean {
  if (parser.at('...')) fail(parser.span, messages.deprecatedRange(), messages.writeInstead({ text: '..=' }));
  return parser.at('..') || parser.at('..=');
}

function parseRange(parser: Parser, start: Expression | null): Pattern {
  const first = start?.span ?? parser.span;
  const inclusive = parser.at('..=');
  parser.advance();
  const end = parseRangeEnd(parser);
  const span = parser.spanFrom(first);
  if (inclusive && !end) fail(span, messages.inclusiveRangeWithoutEnd());
  return start || end ? { kind: 'range', start, end, inclusive, span } : { kind: 'rest', span };
}

function parseRangeEnd(parser: Parser): Expression | null {
  if (atLiteral(parser)) return parseSignedLiteral(parser);
  if (!atPath(parser)) return null;
  const path = parsePath(parser, 'expression');
  return { kind: 'path', path, span: path.span };
}
