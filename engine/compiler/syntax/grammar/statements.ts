import type { Span } from '../../../base/diagnostic';
import type { Attribute, Block, Expression, Statement } from '../ast';
import type { Parser } from '../parser';
import { isFragment } from '../tokens';
import { parseAttributed, parseInnerAttributed } from './attributes';
import { isBlockLike } from './control';
import { atItem, parseExpandedItem } from './items';
import { parsePattern } from './patterns';

/** The keywords that may follow a `}` within one statement. */
const CONTINUATIONS = new Set(['as', 'else', 'in']);

export function parseBlock(parser: Parser): Block {
  if (isFragment(parser.token, 'block')) return parser.fragment(() => parseBlock(parser));
  const { span } = parser;
  return parser.nested(() => parser.delimited('{', () => parseBlockContents(parser, span)));
}

/** Parses statements to the end of the group. */
export function parseBlockContents(parser: Parser, span: Span): Block {
  const statements: Statement[] = [];
  parseInnerAttributed(parser, () =>
    parser.repeatRecovering(
      () => {
        if (!parser.eat(';')) statements.push(...parseStatement(parser, true));
      },
      () =>
        parser.peekSymbol(-1) === '{' &&
        parser.token?.kind === 'identifier' &&
        !CONTINUATIONS.has(parser.symbol),
    ),
  );
  let tail: Expression | null = null;
  const last = statements.at(-1);
  if (last?.kind === 'expression' && !last.semicolon) {
    statements.pop();
    tail = last.expression;
    if (tail.kind === 'macro') tail.call.endsBlock = true;
  }
  return { statements: statements.map(withMacroAsStatement), tail, span };
}

/**
 * Parses one statement, which attributes may turn into none or several. What `$s:stmt` matches is not
 * `terminated`: it leaves the `;` alone.
 */
export function parseStatement(parser: Parser, terminated: boolean): Statement[] {
  return parseAttributed(parser, (attributes) => parseAfterAttributes(parser, attributes, terminated)) ?? [];
}

/** A macro call that is a whole statement may expand to any statements, not only to an expression. */
export function withMacroAsStatement(statement: Statement): Statement {
  if (statement.kind !== 'expression' || statement.expression.kind !== 'macro') return statement;
  return { kind: 'macro', call: statement.expression.call, span: statement.span };
}

function parseAfterAttributes(parser: Parser, attributes: Attribute[], terminated: boolean): Statement[] {
  const start = parser.span;
  if (isFragment(parser.token, 'stmt')) {
    const statements = parser.fragment(() => parseStatement(parser, false));
    const semicolon = terminated && (parser.eat(';') || !parser.atEnd());
    return statements.map((inner) => (inner.kind === 'expression' ? { ...inner, semicolon } : inner));
  }
  if (parser.at('let')) return [parseLet(parser, terminated)];
  if (atItem(parser))
    return parseExpandedItem(parser, attributes).map((item) => ({ kind: 'item', item, span: item.span }));

  const expression = parser.expression({ statement: true });
  let semicolon = terminated && parser.eat(';');
  if (terminated && !semicolon && !parser.atEnd() && !isBlockLike(expression)) {
    parser.expectTerminator(';');
    semicolon = true;
  }
  return [{ kind: 'expression', expression, semicolon, span: parser.spanFrom(start) }];
}

function parseLet(parser: Parser, terminated: boolean): Statement {
  const start = parser.span;
  parser.advance();
  const pattern = parsePattern(parser);
  const type = parser.eat(':') ? parser.type() : null;
  const value = parser.eat('=') ? parser.expression() : null;
  const otherwise = value && parser.eat('else') ? parseBlock(parser) : null;
  if (terminated) parser.expectTerminator(';');
  return { kind: 'let', pattern, type, value, otherwise, span: parser.spanFrom(start) };
}
