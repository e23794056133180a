import type { Span } from '../../../base/diagnostic';
import { LATEST_EDITION, type Edition } from '../../../base/edition';
import type { MacroRules } from '../../syntax/ast';
import { Cursor } from '../../syntax/cursor';
import { fail } from '../../syntax/errors';
import type { Group, IdentifierToken, Token } from '../../syntax/tokens';
import { messages } from '../base/messages';
import { specifierNamed, type Specifier } from './fragments';

export interface Repetition {
  kind: 'repetition';
  pieces: Piece[];
  separator: Token | null;
  operator: string;
  /** The variables inside it, at any depth. */
  names: string[];
  span: Span;
}

export interface Variable {
  kind: 'variable';
  dollar: Token;
  name: IdentifierToken;
  /** The `expr` of `$x:expr`, on a rule's left side. */
  specifier: Specifier | null;
}

/** A part of either side of a rule. */
export type Piece =
  { kind: 'token'; token: Token } | { kind: 'group'; group: Group; pieces: Piece[] } | Variable | Repetition;

export interface Rule {
  matcher: Piece[];
  template: Piece[];
}

/** Which side of a rule is being read. */
interface Side {
  isMatcher: boolean;
  edition: Edition;
}

const OPERATORS = new Set(['*', '+', '?']);
const parsedRules = new WeakMap<MacroRules, Rule[]>();

export function rulesOf(macro: MacroRules): Rule[] {
  const rules =
    parsedRules.get(macro) ?? parseRules(new Cursor(macro.rules), macro.edition ?? LATEST_EDITION);
  parsedRules.set(macro, rules);
  return rules;
}

function parseRules(cursor: Cursor, edition: Edition): Rule[] {
  const rules: Rule[] = [];
  do {
    const left = cursor.group();
    const matcher = parsePieces(left, { isMatcher: true, edition });
    const names = namesIn(matcher);
    if (new Set(names).size < names.length) fail(left.span, messages.duplicateBinding());
    cursor.expect('=>');
    rules.push({ matcher, template: parsePieces(cursor.group(), { isMatcher: false, edition }) });
    if (!cursor.atEnd()) cursor.expect(';');
  } while (!cursor.atEnd());
  return rules;
}

function parsePieces(group: Group, side: Side): Piece[] {
  const cursor = new Cursor(group);
  const pieces: Piece[] = [];
  while (cursor.token) {
    const { token, symbol } = cursor;
    cursor.advance();
    if (token.kind === 'group')
      pieces.push({ kind: 'group', group: token, pieces: parsePieces(token, side) });
    else if (symbol === '$' && cursor.at('(')) pieces.push(parseRepetition(cursor, side));
    else if (symbol === '$' && cursor.token?.kind === 'identifier')
      pieces.push(parseVariable(cursor, token, side));
    else if (token.kind !== 'doc' || !side.isMatcher) pieces.push({ kind: 'token', token });
  }
  return pieces;
}

function parseVariable(cursor: Cursor, dollar: Token, side: Side): Variable {
  const name = cursor.word() as IdentifierToken;
  if (!side.isMatcher) return { kind: 'variable', dollar, name, specifier: null };
  if (!cursor.eat(':')) fail(name.span, messages.missingSpecifier());
  return { kind: 'variable', dollar, name, specifier: specifierNamed(cursor.word(), side.edition) };
}

function parseRepetition(cursor: Cursor, side: Side): Repetition {
  const group = cursor.group();
  const pieces = parsePieces(group, side);
  const separator = OPERATORS.has(cursor.symbol) ? null : (cursor.token ?? null);
  if (separator) cursor.advance();
  const operator = cursor.symbol;
  if (!OPERATORS.has(operator)) fail(cursor.span, messages.missingRepetitionOperator());
  cursor.advance();
  return {
    kind: 'repetition',
    pieces,
    separator,
    operator,
    names: [...new Set(namesIn(pieces))],
    span: group.span,
  };
}

function namesIn(pieces: Piece[]): string[] {
  return pieces.flatMap((piece) => {
    if (piece.kind === 'variable') return piece.name.name;
    if (piece.kind === 'repetition') return piece.names;
    return piece.kind === 'group' ? namesIn(piece.pieces) : [];
  });
}
