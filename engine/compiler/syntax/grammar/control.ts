import type { ClosureParameter, Expression, MatchArm } from '../ast';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { isFragment } from '../tokens';
import { parseBlockExpression } from './atoms';
import { parseAttributed, parseInnerAttributed } from './attributes';
import { parseBinder } from './generics';
import { parseResultType } from './paths';
import { parsePattern, parseSinglePattern } from './patterns';
import { atExpression } from './starts';

const BLOCK_LIKE = new Set<Expression['kind']>(['block', 'const', 'if', 'match', 'loop', 'while', 'for']);

/** Whether the expression is a statement without a `;`. */
export function isBlockLike(expression: Expression): boolean {
  return (
    BLOCK_LIKE.has(expression.kind) ||
    (expression.kind === 'macro' && expression.call.input.delimiter === '{')
  );
}

/** Parses a block, branch, loop, jump or closure. */
export function parseControlFlow(parser: Parser, noStruct?: boolean): Expression {
  const { symbol, span: start } = parser;
  if (atClosure(parser)) return parseClosure(parser, noStruct);
  switch (symbol) {
    case 'if':
      return parseIf(parser);
    case 'match':
      return parseMatch(parser);
    case 'unsafe':
      parser.advance();
      return {
        kind: 'block',
        block: parser.block(),
        label: null,
        unsafe: true,
        span: parser.spanFrom(start),
      };
    case 'const':
      parser.advance();
      return { kind: 'const', block: parser.block(), span: parser.spanFrom(start) };
    case 'async':
      parser.advance();
      return {
        kind: 'async',
        move: parser.eat('move'),
        block: parser.block(),
        span: parser.spanFrom(start),
      };
    case 'return':
      parser.advance();
      return { kind: 'return', value: parseJumpValue(parser), span: parser.spanFrom(start) };
    case 'break':
      parser.advance();
      return {
        kind: 'break',
        label: parser.eatLifetime(),
        value: parseJumpValue(parser, noStruct),
        span: parser.spanFrom(start),
      };
    case 'continue':
      parser.advance();
      return { kind: 'continue', label: parser.eatLifetime(), span: parser.spanFrom(start) };
    default:
      return parseLabelable(parser);
  }
}

function parseLabelable(parser: Parser): Expression {
  const start = parser.span;
  const label = parser.eatLifetime();
  if (label) parser.expect(':');
  if (parser.eat('loop')) return { kind: 'loop', label, body: parser.block(), span: parser.spanFrom(start) };
  if (parser.eat('while')) {
    return {
      kind: 'while',
      label,
      condition: parseCondition(parser),
      body: parser.block(),
      span: parser.spanFrom(start),
    };
  }
  if (parser.eat('for')) {
    const pattern = parsePattern(parser);
    parser.expect('in');
    const iterable = parser.expression({ noStruct: true });
    return { kind: 'for', label, pattern, iterable, body: parser.block(), span: parser.spanFrom(start) };
  }
  if (!parser.at('{') && !isFragment(parser.token, 'block')) parser.unexpected(messages.expectedExpression);
  return parseBlockExpression(parser, label);
}

function parseCondition(parser: Parser): Expression {
  return parser.expression({ noStruct: true, allowLet: true });
}

function parseJumpValue(parser: Parser, noStruct?: boolean): Expression | null {
  return atExpression(parser) && !(noStruct && parser.at('{')) ? parser.expression({ noStruct }) : null;
}

function parseIf(parser: Parser): Expression {
  const start = parser.span;
  parser.advance();
  const condition = parseCondition(parser);
  const consequent = parser.block();
  let otherwise: Expression | null = null;
  if (parser.eat('else'))
    otherwise = parser.at('if') ? parser.nested(() => parseIf(parser)) : parseBlockExpression(parser);
  return { kind: 'if', condition, consequent, otherwise, span: parser.spanFrom(start) };
}

function parseMatch(parser: Parser): Expression {
  const start = parser.span;
  parser.advance();
  const scrutinee = parser.expression({ noStruct: true });
  const arms: MatchArm[] = [];
  parser.delimited('{', () =>
    parseInnerAttributed(parser, () => {
      while (!parser.atEnd()) {
        const arm = parseAttributed(parser, () => parseArm(parser));
        if (arm) arms.push(arm);
      }
    }),
  );
  return { kind: 'match', scrutinee, arms, span: parser.spanFrom(start) };
}

function parseArm(parser: Parser): MatchArm {
  const start = parser.span;
  const pattern = parsePattern(parser);
  const guard = parser.eat('if') ? parser.expression({ allowLet: true }) : null;
  parser.expect('=>');
  const body = parser.expression({ statement: true });
  const span = parser.spanFrom(start);
  if (isBlockLike(body)) parser.eat(',');
  else if (!parser.atEnd()) parser.expectTerminator(',');
  return { pattern, guard, body, span };
}

function atClosure(parser: Parser): boolean {
  if (parser.at('for')) return parser.peekSymbol() === '<';
  let distance = parser.at('async') ? 1 : 0;
  if (parser.peekSymbol(distance) === 'move') distance++;
  return ['|', '||'].includes(parser.peekSymbol(distance));
}

function parseClosure(parser: Parser, noStruct?: boolean): Expression {
  const start = parser.span;
  parseBinder(parser);
  const async = parser.eat('async');
  const move = parser.eat('move');
  const parameters: ClosureParameter[] = [];
  if (!parser.eatPart('|')) parser.expected('|');
  while (!parser.eatPart('|')) {
    const parameter = parseAttributed(parser, () => ({
      pattern: parseSinglePattern(parser),
      type: parser.eat(':') ? parser.type() : null,
    }));
    if (parameter) parameters.push(parameter);
    if (!parser.atPart('|') && !parser.eat(','))
      parser.unexpected(messages.expectedEither, { first: ',', second: '|' });
  }
  const result = parseResultType(parser);
  const body = result ? parseBlockExpression(parser) : parser.expression({ noStruct });
  return { kind: 'closure', async, move, parameters, result, body, span: parser.spanFrom(start) };
}
