import type { Bound, GenericParameter, Generics } from '../ast';
import type { Parser } from '../parser';
import { parseAttributed } from './attributes';
import { parseConstArgument, parsePath } from './paths';
import { atPath, atType } from './starts';

/** Parses `<T: Bound, const N: usize>`, if it is there. */
export function parseGenerics(parser: Parser): Generics {
  const generics: Generics = { parameters: [], predicates: [] };
  if (!parser.at('<')) return generics;
  parser.angleBracketed(() => {
    const parameter = parseAttributed(parser, () => parseGenericParameter(parser));
    if (parameter) generics.parameters.push(parameter);
  });
  return generics;
}

export function parseWhereClause(parser: Parser, into: Generics): void {
  if (!parser.eat('where')) return;
  do {
    if (parser.eatLifetime()) {
      parseDeclaredBounds(parser);
    } else if (atType(parser)) {
      skipLifetimeBinder(parser);
      const type = parser.type();
      parser.expect(':');
      into.predicates.push({ type, bounds: parseBounds(parser) });
    }
  } while (parser.eat(','));
}

/** Parses `: A + B`, if it is there. */
export function parseDeclaredBounds(parser: Parser): Bound[] {
  return parser.eat(':') ? parseBounds(parser) : [];
}

export function parseBounds(parser: Parser, allowPlus = true): Bound[] {
  const bounds: Bound[] = [];
  do {
    const bound = parser.nested(() => parseBound(parser));
    if (bound) bounds.push(bound);
  } while (allowPlus && parser.eat('+'));
  return bounds;
}

/** Skips `for<'a>`. */
export function skipLifetimeBinder(parser: Parser): void {
  if (parser.eat('for')) parseGenerics(parser);
}

function parseBound(parser: Parser): Bound | null {
  if (parser.eatLifetime()) return null;
  if (parser.at('(')) return parser.delimited('(', () => parseBound(parser));
  if (parser.eat('use')) {
    parser.angleBracketed(() => parser.word());
    return null;
  }
  skipLifetimeBinder(parser);
  const maybe = parser.eat('?');
  return maybe || atPath(parser) ? { path: parsePath(parser, 'type'), maybe } : null;
}

function parseGenericParameter(parser: Parser): GenericParameter | null {
  if (parser.eatLifetime()) {
    parseDeclaredBounds(parser);
    return null;
  }
  if (parser.eat('const')) {
    const name = parser.name();
    parser.expect(':');
    const type = parser.type();
    return { kind: 'const', name, type, default: parser.eat('=') ? parseConstArgument(parser) : null };
  }
  const name = parser.name();
  const bounds = parseDeclaredBounds(parser);
  return { kind: 'type', name, bounds, default: parser.eat('=') ? parser.type() : null };
}
