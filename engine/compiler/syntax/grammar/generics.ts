import type { Attribute, Bounds, GenericParameter, Generics, Identifier, LifetimeParameter } from '../ast';
import { fail } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { parseAttributed } from './attributes';
import { parseConstArgument, parsePath } from './paths';
import { atPath, atType } from './starts';

/** Parses `<'a, T: Bound, const N: usize>`, if it is there. */
export function parseGenerics(parser: Parser): Generics {
  const generics: Generics = { lifetimes: [], parameters: [], predicates: [], lifetimePredicates: [] };
  if (!parser.at('<')) return generics;
  parser.angleBracketed(() => {
    const parameter = parseAttributed(
      parser,
      (attributes) => parseLifetimeParameter(parser) ?? parseGenericParameter(parser, attributes),
    );
    if (!parameter) return;
    if (parameter.kind !== 'lifetime') generics.parameters.push(parameter);
    else if (generics.parameters.length === 0) generics.lifetimes.push(parameter);
    else fail(parameter.name.span, messages.lateLifetimeParameter());
  });
  return generics;
}

export function parseWhereClause(parser: Parser, into: Generics): void {
  if (!parser.eat('where')) return;
  do {
    const lifetime = parseLifetimeParameter(parser);
    if (lifetime) {
      into.lifetimePredicates.push(lifetime);
    } else if (atType(parser)) {
      const binder = parseBinder(parser);
      const type = parser.type();
      parser.expect(':');
      into.predicates.push({ binder, type, ...parseBounds(parser) });
    }
  } while (parser.eat(','));
}

/** Parses `: A + B`, if it is there. */
export function parseDeclaredBounds(parser: Parser): Bounds {
  return parser.eat(':') ? parseBounds(parser) : { bounds: [], outlives: [] };
}

export function parseBounds(parser: Parser, allowPlus = true): Bounds {
  const bounds: Bounds = { bounds: [], outlives: [] };
  do parser.nested(() => parseBound(parser, bounds));
  while (allowPlus && parser.eat('+'));
  return bounds;
}

/** Parses `for<'a>`, if it is there. */
export function parseBinder(parser: Parser): LifetimeParameter[] {
  return parser.eat('for') ? parseGenerics(parser).lifetimes : [];
}

function parseBound(parser: Parser, into: Bounds): void {
  const start = parser.span;
  const lifetime = parser.eatLifetime();
  if (lifetime) {
    into.outlives.push(lifetime);
  } else if (parser.at('(')) {
    parser.delimited('(', () => parseBound(parser, into));
  } else if (parser.eat('use')) {
    const captures = (into.captures = { names: [] as Identifier[], span: start });
    parser.angleBracketed(() => captures.names.push(parser.word()));
  } else {
    const binder = parseBinder(parser);
    const maybe = parser.eat('?');
    if (maybe || atPath(parser)) into.bounds.push({ path: parsePath(parser, 'type'), maybe, binder });
  }
}

function parseLifetimeParameter(parser: Parser): LifetimeParameter | null {
  const name = parser.eatLifetime();
  return name && { kind: 'lifetime', name, outlives: parseDeclaredBounds(parser).outlives };
}

function parseGenericParameter(parser: Parser, attributes: Attribute[]): GenericParameter {
  if (parser.eat('const')) {
    const name = parser.name();
    parser.expect(':');
    const type = parser.type();
    return { kind: 'const', name, type, default: parser.eat('=') ? parseConstArgument(parser) : null };
  }
  const name = parser.name();
  const bounds = parseDeclaredBounds(parser);
  const mayDangle = attributes.some((attribute) => attribute.name === 'may_dangle');
  return { kind: 'type', name, ...bounds, default: parser.eat('=') ? parser.type() : null, mayDangle };
}
