import type { FunctionItem, ItemHeader, Parameter, Type } from '../ast';
import { deferBody } from '../deferred';
import { fail, refuse } from '../errors';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { parseAttributed } from './attributes';
import { parseGenerics, parseWhereClause } from './generics';
import { parseResultType } from './paths';
import { parseSinglePattern } from './patterns';
import { parseAbi } from './types';

const QUALIFIERS = new Set(['const', 'async', 'safe', 'unsafe', 'extern']);

export function atFunction(parser: Parser): boolean {
  let distance = 0;
  while (distance < QUALIFIERS.size && QUALIFIERS.has(parser.peekSymbol(distance))) distance++;
  const hasAbi =
    distance > 0 && parser.peekSymbol(distance - 1) === 'extern' && parser.peekSymbol(distance) === '';
  return parser.peekSymbol(hasAbi ? distance + 1 : distance) === 'fn';
}

export function parseFunction(parser: Parser, header: ItemHeader): FunctionItem {
  const isConst = parser.eat('const');
  const async = parser.eat('async');
  const unsafe = !parser.eat('safe') && parser.eat('unsafe');
  const abi = parseAbi(parser);
  parser.expect('fn');
  const name = parser.name();
  const generics = parseGenerics(parser);
  const parameters = parser.list('(', () => parseAttributed(parser, () => parseParameter(parser)));
  const misplacedSelf = parameters.slice(1).find(isSelf);
  if (misplacedSelf) fail(misplacedSelf.pattern.span, messages.misplacedSelf());
  const result = parseResultType(parser);
  parseWhereClause(parser, generics);
  const body = parser.eat(';') ? null : deferBody(parser, (inner) => inner.block());
  const hasSelf = parameters.some(isSelf);
  return {
    kind: 'function',
    name,
    const: isConst,
    async,
    unsafe,
    abi,
    generics,
    hasSelf,
    parameters,
    result,
    body,
    role: null,
    generated: false,
    ...header,
  };
}

function isSelf({ pattern }: Parameter): boolean {
  return pattern.kind === 'binding' && pattern.name.name === 'self';
}

function parseParameter(parser: Parser): Parameter {
  if (parser.at('...')) refuse(parser.span, messages.variadicFunction());
  if (atSelf(parser)) return parseSelf(parser);
  const pattern = parseSinglePattern(parser);
  parser.expect(':');
  if (parser.at('...')) refuse(parser.span, messages.variadicFunction());
  return { pattern, type: parser.type() };
}

function atSelf(parser: Parser): boolean {
  let distance = parser.at('&') ? 1 : 0;
  if (parser.peek(distance)?.kind === 'lifetime') distance++;
  if (parser.peekSymbol(distance) === 'mut') distance++;
  return parser.peekSymbol(distance) === 'self' && parser.peekSymbol(distance + 1) !== '::';
}

function parseSelf(parser: Parser): Parameter {
  const start = parser.span;
  const isReference = parser.eat('&');
  const lifetime = isReference ? parser.eatLifetime() : null;
  const mutable = parser.eat('mut');
  const name = parser.word();
  const span = parser.spanFrom(start);
  const segments = [{ name: 'Self', span, hygiene: null, arguments: null }];
  let type: Type = { kind: 'path', path: { qualifier: null, global: false, segments, span }, span };
  if (isReference) type = { kind: 'reference', lifetime, mutable, target: type, span };
  else if (parser.eat(':')) type = parser.type();
  return {
    pattern: {
      kind: 'binding',
      name,
      byReference: false,
      mutable: mutable && !isReference,
      subpattern: null,
      span,
    },
    type,
  };
}
