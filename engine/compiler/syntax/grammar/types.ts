import type { Type } from '../ast';
import { refuse } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { isFragment, stringValue } from '../tokens';
import { parseAttributed } from './attributes';
import { parseBinder, parseBounds } from './generics';
import { parsePath, parseResultType } from './paths';
import { atPath, atType } from './starts';

/** Without `allowPlus`, a `+` after `dyn Trait` or `impl Trait` is left to the caller. */
export function parseType(parser: Parser, allowPlus = true): Type {
  return parser.nested(() => {
    const start = parser.span;
    if (isFragment(parser.token, 'ty') && parser.peekSymbol() !== '::')
      return parser.fragment(() => parseType(parser));
    if (atPath(parser)) {
      const path = parsePath(parser, 'type');
      if (!parser.at('!')) return { kind: 'path', path, span: path.span };
      return { kind: 'macro', call: parser.macroCall(path), span: parser.spanFrom(start) };
    }
    if (parser.eatPart('&')) {
      const lifetime = parser.eatLifetime();
      const mutable = parser.eat('mut');
      const target = parseType(parser, false);
      return { kind: 'reference', lifetime, mutable, target, span: parser.spanFrom(start) };
    }
    if (parser.eat('*')) {
      const mutable = parser.eat('mut');
      if (!mutable && !parser.eat('const'))
        parser.unexpected(messages.expectedEither, { first: 'mut', second: 'const' });
      return { kind: 'pointer', mutable, target: parseType(parser, false), span: parser.spanFrom(start) };
    }
    if (parser.at('(')) {
      const { elements, isTuple } = parser.parenthesized(() => parseType(parser));
      return isTuple ? { kind: 'tuple', elements, span: start } : elements[0];
    }
    if (parser.at('[')) {
      return parser.delimited('[', (): Type => {
        const element = parseType(parser);
        if (!parser.eat(';')) return { kind: 'slice', element, span: start };
        return { kind: 'array', element, length: parser.expression(), span: start };
      });
    }
    if (parser.eat('!')) return { kind: 'never', span: start };
    if (parser.eat('_')) return { kind: 'infer', span: start };
    const kind = parser.symbol;
    if (kind === 'dyn' || kind === 'impl') {
      parser.advance();
      const bounds = parseBounds(parser, allowPlus);
      if (bounds.bounds.length === 0) parser.unexpected(messages.expectedIdentifier);
      return { kind, ...bounds, span: parser.spanFrom(start) };
    }
    return atType(parser) ? parseFunctionPointer(parser) : parser.unexpected(messages.expectedType);
  });
}

/** Parses `extern "C"`, if it is there. */
export function parseAbi(parser: Parser): string | null {
  if (!parser.eat('extern')) return null;
  const abi = parser.token ? stringValue([parser.token]) : null;
  if (abi !== null) parser.advance();
  return abi ?? 'C';
}

function parseFunctionPointer(parser: Parser): Type {
  const start = parser.span;
  const binder = parseBinder(parser);
  const unsafe = parser.eat('unsafe');
  const abi = parseAbi(parser);
  parser.expect('fn');
  const parameters = parser.list('(', () =>
    parseAttributed(parser, () => {
      if (parser.peekSymbol() === ':') {
        parser.word();
        parser.advance();
      }
      if (parser.at('...')) refuse(parser.span, messages.variadicFunction());
      return parseType(parser);
    }),
  );
  return {
    kind: 'function',
    binder,
    unsafe,
    abi,
    parameters,
    result: parseResultType(parser, false),
    span: parser.spanFrom(start),
  };
}
