import type { ArithmeticOperator, BinaryOperator, Expression } from '../ast';
import { fail } from '../errors';
import { messages } from '../messages';
import type { Parser, Restrictions } from '../parser';
import { attributeStyle, parseAttributed } from './attributes';
import { isBlockLike } from './control';
import { parseOperand } from './operands';
import { parsePattern } from './patterns';
import { parsePostfix } from './postfix';
import { atExpression } from './starts';

/** From the loosest to the tightest. */
const LEVELS = [
  '= += -= *= /= %= &= |= ^= <<= >>=',
  '.. ..=',
  '||',
  '&&',
  '== != < <= > >=',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / %',
  'as',
];
const PRECEDENCES = new Map(
  LEVELS.flatMap((level, index) => level.split(' ').map((symbol) => [symbol, index])),
);
const ASSIGNMENT = PRECEDENCES.get('=')!;
const RANGE = PRECEDENCES.get('..')!;
const COMPARISON = PRECEDENCES.get('==')!;
const PREFIX = LEVELS.length;

export function parseExpression(parser: Parser, restrictions: Restrictions = {}): Expression {
  return parseAtLeast(parser, ASSIGNMENT, restrictions);
}

/** Parses an expression whose operators bind at least as tightly as `minimum`. */
function parseAtLeast(parser: Parser, minimum: number, restrictions: Restrictions): Expression {
  return parser.nested(() =>
    parser.chain(
      () => parsePrefixed(parser, restrictions),
      (left) => {
        const precedence = PRECEDENCES.get(parser.symbol);
        if (precedence === undefined || precedence < minimum) return null;
        if (restrictions.statement && isBlockLike(left)) return null;
        return parseInfix(parser, left, precedence, restrictions);
      },
    ),
  );
}

function parseInfix(
  parser: Parser,
  left: Expression,
  precedence: number,
  { noStruct, allowLet }: Restrictions,
): Expression {
  const { symbol, span: operatorSpan } = parser;
  if (allowLet && symbol !== '&&' && containsLet(left))
    fail(left.span, messages.misplacedLet(), messages.misplacedLetHelp());
  if (precedence === RANGE) return parseRange(parser, left, noStruct);
  parser.advance();
  if (symbol === 'as')
    return { kind: 'cast', operand: left, type: parser.type(false), span: parser.spanFrom(left.span) };
  if (precedence === ASSIGNMENT) {
    const value = parseAtLeast(parser, ASSIGNMENT, { noStruct });
    const span = parser.spanFrom(left.span);
    if (symbol === '=') return { kind: 'assign', target: left, value, span };
    return {
      kind: 'compoundAssign',
      operator: symbol.slice(0, -1) as ArithmeticOperator,
      target: left,
      value,
      span,
    };
  }
  if (symbol === '+' && parser.at('+')) {
    fail(operatorSpan, messages.noIncrement({ text: '++' }), messages.writeInstead({ text: '+= 1' }));
  }
  const right = parseAtLeast(parser, precedence + 1, { noStruct, allowLet: allowLet && symbol === '&&' });
  if (precedence === COMPARISON && PRECEDENCES.get(parser.symbol) === COMPARISON) {
    fail(parser.span, messages.chainedComparison(), messages.chainedComparisonHelp());
  }
  return {
    kind: 'binary',
    operator: symbol as BinaryOperator,
    left,
    right,
    span: parser.spanFrom(left.span),
  };
}

function containsLet(expression: Expression): boolean {
  if (expression.kind !== 'binary') return expression.kind === 'let';
  return expression.operator === '&&' && (containsLet(expression.left) || containsLet(expression.right));
}

function parseRange(parser: Parser, start: Expression | null, noStruct?: boolean): Expression {
  const first = start?.span ?? parser.span;
  const inclusive = parser.at('..=');
  parser.advance();
  const hasEnd = atExpression(parser) && !(noStruct && parser.at('{'));
  const end = hasEnd ? parseAtLeast(parser, RANGE + 1, { noStruct }) : null;
  const span = parser.spanFrom(first);
  if (PRECEDENCES.get(parser.symbol) === RANGE) parser.unexpected(messages.unexpectedToken);
  if (inclusive && !end) fail(span, messages.inclusiveRangeWithoutEnd());
  return { kind: 'range', start, end, inclusive, span };
}

function parsePrefixed(parser: Parser, restrictions: Restrictions): Expression {
  const { symbol, span: start } = parser;
  const { noStruct } = restrictions;
  switch (symbol) {
    case '-':
    case '!':
    case '*': {
      parser.advance();
      const operand = parseAtLeast(parser, PREFIX, { noStruct });
      return { kind: 'unary', operator: symbol, operand, span: parser.spanFrom(start) };
    }
    case '&':
    case '&&': {
      parser.eatPart('&');
      const raw = ['const', 'mut'].includes(parser.peekSymbol()) && parser.eat('raw');
      const mutable = parser.eat('mut');
      if (raw && !mutable) parser.expect('const');
      const operand = parseAtLeast(parser, PREFIX, { noStruct });
      return { kind: 'borrow', mutable, raw, operand, span: parser.spanFrom(start) };
    }
    case '..':
    case '..=':
      return parseRange(parser, null, noStruct);
    case 'let': {
      if (!restrictions.allowLet) fail(start, messages.misplacedLet(), messages.misplacedLetHelp());
      parser.advance();
      const pattern = parsePattern(parser);
      parser.expect('=');
      const value = parseAtLeast(parser, COMPARISON, { noStruct });
      return { kind: 'let', pattern, value, span: parser.spanFrom(start) };
    }
  }
  if (attributeStyle(parser)) {
    return (
      parseAttributed(parser, () => parsePrefixed(parser, restrictions)) ??
      fail(start, messages.cfgOnExpression())
    );
  }
  return parser.chain(
    () => parseOperand(parser, noStruct),
    (base) => parsePostfix(parser, base, Boolean(restrictions.statement) && isBlockLike(base)),
  );
}
