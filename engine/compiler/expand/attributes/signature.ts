import type { Span } from '../../../base/diagnostic';
import type { Type } from '../../syntax/ast';
import { symbolOf, type Group, type Token } from '../../syntax/tokens';

/** What attribute macros ask of a function's signature that the syntax tree does not keep. */
export interface WrittenSignature {
  span: Span;
  isGeneric: boolean;
  hasWhereClause: boolean;
  parameters: Group;
}

export function readSignature(tokens: Token[]): WrittenSignature {
  const symbols = tokens.map(symbolOf);
  const afterName = symbols.indexOf('fn') + 2;
  const start = tokens.find((token) => token.kind === 'identifier' && token.name !== 'pub')!.span;
  return {
    span: { ...start, end: Math.max(start.end, tokens.at(-2)!.span.end) },
    isGeneric: symbols[afterName] === '<' && symbols[afterName + 1] !== '>',
    hasWhereClause: symbols.includes('where'),
    parameters: tokens[symbols.indexOf('(', afterName)] as Group,
  };
}

/** Whether a result is left out, `()` or `!`. */
export function isNoValue(result: Type | null): boolean {
  return !result || result.kind === 'never' || (result.kind === 'tuple' && result.elements.length === 0);
}
