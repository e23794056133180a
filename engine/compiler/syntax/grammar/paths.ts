import type { Expression, GenericArguments, Path, PathSegment, Type } from '../ast';
import { fail } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { isFragment, isName, isPathSegment } from '../tokens';
import { parseBlockExpression, parseSignedLiteral } from './atoms';
import { atLiteral, atOpeningAngle } from './starts';

/** Generic arguments are written `a::<T>` in an expression, also `a<T>` or `a(T)` in a type, and not in a plain path. */
type PathStyle = 'expression' | 'type' | 'plain';

export function parsePath(parser: Parser, style: PathStyle): Path {
  const start = parser.span;
  if (isFragment(parser.token, 'path', 'ty') && parser.peekSymbol() !== '::') {
    return parser.fragment(() => parsePath(parser, 'type'));
  }
  const qualifier = style === 'plain' ? null : parseQualifier(parser);
  const global = !qualifier && parser.eat('::');
  const segments = [parseSegment(parser, style)];
  while (parser.eat('::')) segments.push(parseSegment(parser, style));
  return { qualifier, global, segments, span: parser.spanFrom(start) };
}

export function parseSegment(parser: Parser, style: PathStyle): PathSegment {
  if (!isPathSegment(parser.token)) parser.unexpected(messages.expectedIdentifier);
  const { name, span, hygiene, crate } = parser.word();
  return { name, span, hygiene, crate, arguments: style === 'plain' ? null : parseArguments(parser, style) };
}

/** Parses a constant as generic arguments allow it: a literal, a block or a name. */
export function parseConstArgument(parser: Parser): Expression {
  if (parser.at('{') || isFragment(parser.token, 'block')) return parseBlockExpression(parser);
  if (!isName(parser.token)) return parseSignedLiteral(parser);
  const path = parsePath(parser, 'plain');
  return { kind: 'path', path, span: path.span };
}

function parseQualifier(parser: Parser): Path['qualifier'] {
  let qualifier: Path['qualifier'];
  if (isFragment(parser.token, 'path', 'ty')) {
    qualifier = { type: parser.fragment(() => parser.type()), trait: null };
  } else if (parser.eatPart('<')) {
    const type = parser.type();
    qualifier = { type, trait: parser.eat('as') ? parser.nested(() => parsePath(parser, 'type')) : null };
    if (!parser.eatPart('>')) parser.expected('>');
  } else {
    return null;
  }
  parser.expect('::');
  return qualifier;
}

function parseArguments(parser: Parser, style: PathStyle): GenericArguments | null {
  const isTurbofish = parser.at('::') && atOpeningAngle(parser.peekSymbol());
  if (isTurbofish) parser.advance();
  else if (style === 'expression') return null;
  if (parser.at('(')) return parseCallSignature(parser);
  if (!atOpeningAngle(parser.symbol)) return null;

  const result: GenericArguments = { lifetimes: [], positional: [], constraints: [], span: parser.span };
  parser.angleBracketed(() => parseArgument(parser, result));
  result.span = parser.spanFrom(result.span);
  return result;
}

function parseArgument(parser: Parser, into: GenericArguments): void {
  const lifetime = parser.eatLifetime();
  if (lifetime) {
    if (into.positional.length > 0) fail(into.span, messages.lateLifetimeArgument());
    into.lifetimes.push(lifetime);
    return;
  }
  if (atLiteral(parser) || parser.at('{') || isFragment(parser.token, 'block')) {
    into.positional.push({ kind: 'const', value: parseConstArgument(parser) });
    return;
  }
  const type = parser.type();
  const name = type.kind === 'path' && type.path.segments.length === 1 && type.path.segments[0];
  if (name && parser.eat('=')) into.constraints.push({ name, type: parser.type(), bounds: [], outlives: [] });
  else if (name && parser.eat(':')) into.constraints.push({ name, type: null, ...parser.bounds() });
  else into.positional.push({ kind: 'type', type });
}

/** Parses the `(A, B) -> R` of `Fn(A, B) -> R`. */
function parseCallSignature(parser: Parser): GenericArguments {
  const { span } = parser;
  const inputs: Type = { kind: 'tuple', elements: parser.list('(', () => parser.type()), span };
  const output: Type = parseResultType(parser, false) ?? { kind: 'tuple', elements: [], span };
  const name = { name: 'Output', span, hygiene: null, arguments: null };
  return {
    lifetimes: [],
    positional: [{ kind: 'type', type: inputs }],
    constraints: [{ name, type: output, bounds: [], outlives: [] }],
    isCall: true,
    span: parser.spanFrom(span),
  };
}

/** Parses `-> Type`, if it is there. */
export function parseResultType(parser: Parser, allowPlus = true): Type | null {
  return parser.eat('->') ? parser.type(allowPlus) : null;
}
