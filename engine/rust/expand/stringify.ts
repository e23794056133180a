import { CLOSING_DELIMITERS, isName, spell, symbolOf, type Token } from '../syntax/tokens';

/** Writes tokens as `stringify!` does: tokens that touched still touch, and other gaps become one space. */
export function stringify(tokens: Token[]): string {
  return tokens
    .map((token, index) => (index > 0 && isSpaced(tokens[index - 1], token) ? ' ' : '') + write(token))
    .join('');
}

function write(token: Token): string {
  if (token.kind === 'fragment') return stringify(token.tokens);
  if (token.kind !== 'group') return spell(token);
  const [first] = token.tokens;
  const padding = token.delimiter === '{' && first && first.span.start !== token.span.start + 1 ? ' ' : '';
  return token.delimiter + padding + stringify(token.tokens) + padding + CLOSING_DELIMITERS[token.delimiter];
}

function isSpaced(left: Token, right: Token): boolean {
  if (left.span.end === right.span.start) return false;
  if (symbolOf(left) === '.') return right.kind === 'punctuation';
  if (left.kind !== 'punctuation' && [',', ';', '.'].includes(symbolOf(right))) return false;
  if (symbolOf(right) === '(') return !isName(left) && !['fn', 'Self', 'pub'].includes(symbolOf(left));
  if (symbolOf(right) === '[') return symbolOf(left) !== '#';
  return !(symbolOf(left) === '$' && right.kind === 'identifier');
}
