import type { MacroCall, MacroRules } from '../../syntax/ast';
import { fail } from '../../syntax/errors';
import { RustParser } from '../../syntax/grammar/rust-parser';
import { NO_EFFECTS, type Parser, type ParseOptions } from '../../syntax/parser';
import { spell, type Group, type Token } from '../../syntax/tokens';
import type { Budget } from '../base/budget';
import { messages } from '../base/messages';
import { quote, stringTokens } from '../base/quote';
import { rulesOf, type Piece, type Repetition } from './definition';
import { matchFragment } from './fragments';

/** What a variable matched: inside a repetition, once for each round. */
export type Binding = Token | Binding[];
export type Bindings = Map<string, Binding>;

export interface Match {
  template: Piece[];
  bindings: Bindings;
}

interface Round {
  start: number;
  bindings: Bindings;
}

/** Finds the first rule that fits the call. */
export function matchRule(macro: MacroRules, call: MacroCall, budget: Budget): Match {
  const matcher = new Matcher(call, budget);
  for (const rule of rulesOf(macro)) {
    const bindings: Bindings = new Map();
    if (matcher.matchesGroup(rule.matcher, call.input, bindings))
      return { template: rule.template, bindings };
  }
  const { name } = macro.name;
  const { token } = matcher.furthestMismatch;
  return token
    ? fail(token.span, messages.noRulesExpected({ name, found: spell(token) }))
    : fail(call.span, messages.unexpectedEndOfMacro({ name }));
}

class Matcher {
  furthestMismatch: { token?: Token; offset: number } = { offset: -1 };
  private readonly options: ParseOptions;

  constructor(
    private readonly call: MacroCall,
    private readonly budget: Budget,
  ) {
    // An error that parsing recovers from is reported when the fragment is parsed again, in the output.
    this.options = { effects: NO_EFFECTS, diagnostics: [], lazyBodies: true, expansion: call };
  }

  matchesGroup(pieces: Piece[], group: Group, bindings: Bindings): boolean {
    this.budget.spend(group.tokens.length, this.call.origin);
    const parser = new RustParser({ ...group, tokens: group.tokens.flatMap(docAsAttribute) }, this.options);
    return this.matchesAll(pieces, parser, bindings, true);
  }

  private matchesAll(pieces: Piece[], parser: Parser, bindings: Bindings, mustEnd: boolean): boolean {
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      if (piece.kind === 'repetition') {
        const matchesRest = (): boolean =>
          parser.nested(() => this.matchesAll(pieces.slice(index + 1), parser, bindings, mustEnd));
        return this.matchesRepetition(
          piece,
          parser,
          bindings,
          matchesRest,
          startsWithToken(pieces[index + 1]),
        );
      }
      if (!this.matches(piece, parser, bindings)) return this.mismatch(parser);
    }
    return !mustEnd || parser.atEnd() || this.mismatch(parser);
  }

  private matches(piece: Exclude<Piece, Repetition>, parser: Parser, bindings: Bindings): boolean {
    this.budget.spend(1, this.call.origin);
    switch (piece.kind) {
      case 'token':
        return eatSame(parser, piece.token);
      case 'group':
        return parser.at(piece.group.delimiter) && this.matchesGroup(piece.pieces, parser.group(), bindings);
      case 'variable': {
        const token = matchFragment(parser, piece.specifier!);
        if (token?.kind === 'fragment') this.budget.spendOn(token.tokens, this.call.origin);
        if (token) bindings.set(piece.name.name, token);
        return token !== null;
      }
    }
  }

  /** Takes as many rounds as fit. Before a plain token it gives rounds back until the rest fits, as in `$(a)* a`. */
  private matchesRepetition(
    repetition: Repetition,
    parser: Parser,
    bindings: Bindings,
    matchesRest: () => boolean,
    mayRetreat: boolean,
  ): boolean {
    const { names, operator } = repetition;
    const rounds = this.takeRounds(repetition, parser);
    if (operator === '+' && rounds.length === 0) return this.mismatch(parser);
    while (!matchesRest()) {
      if (!mayRetreat || rounds.length === (operator === '+' ? 1 : 0)) return false;
      parser.seek(rounds.pop()!.start);
    }
    this.budget.spend(names.length, this.call.origin);
    for (const name of names)
      bindings.set(
        name,
        rounds.map((round) => round.bindings.get(name)!),
      );
    return true;
  }

  private takeRounds({ pieces, separator, operator }: Repetition, parser: Parser): Round[] {
    const rounds: Round[] = [];
    while (!parser.atEnd() && !(operator === '?' && rounds.length === 1)) {
      const round: Round = { start: parser.index, bindings: new Map() };
      const isSeparated = !separator || rounds.length === 0 || eatSame(parser, separator);
      if (
        !isSeparated ||
        !this.matchesAll(pieces, parser, round.bindings, false) ||
        parser.index === round.start
      ) {
        parser.seek(round.start);
        break;
      }
      rounds.push(round);
    }
    return rounds;
  }

  private mismatch({ token, span }: Parser): false {
    if (span.start > this.furthestMismatch.offset) this.furthestMismatch = { token, offset: span.start };
    return false;
  }
}

function startsWithToken(piece: Piece | undefined): boolean {
  return piece?.kind === 'repetition'
    ? startsWithToken(piece.pieces[0])
    : piece?.kind === 'token' || piece?.kind === 'group';
}

function eatSame(parser: Parser, expected: Token): boolean {
  const isSame = parser.token?.kind === expected.kind && spell(parser.token) === spell(expected);
  if (isSame) parser.advance();
  return isSame;
}

function docAsAttribute(token: Token): Token | Token[] {
  if (token.kind !== 'doc') return token;
  return quote(token.span)`#${token.inner ? '!' : ''}[doc = ${stringTokens(token.text, token.span)}]`;
}
