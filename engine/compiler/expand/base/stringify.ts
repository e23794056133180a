import { CLOSING_DELIMITERS, isName, spell, symbolOf, type Token } from '../../syntax/tokens';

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

const PREFIX_OPERATORS = new Set(['-', '!', '*', '&', '&&']);
const UNSPACED = new Set(['.', '::', '..', '..=']);

/** Writes an expression as `assert!` quotes it: spaced as rustfmt would, however it was typed. */
export function prettyPrint(tokens: Token[]): string {
  let text = '';
  let [followsOperand, isInParameters, openGenerics, gap] = [false, false, 0, ''];
  for (const [index, token] of tokens.entries()) {
    const symbol = symbolOf(token);
    const previous = symbolOf(tokens[index - 1]);
    let [before, after] = [gap, ' '];
    let endsOperand = token.kind !== 'punctuation' && symbol !== 'as' && symbol !== 'mut';
    let written = token.kind === 'fragment' ? prettyPrint(token.tokens) : spell(token);
    if (token.kind === 'group') {
      const isMacroInput = previous === '!' && isName(tokens[index - 2]);
      const inside = isMacroInput ? stringify(token.tokens) : prettyPrint(token.tokens);
      const padding = symbol === '{' && inside !== '' ? ' ' : '';
      written = symbol + padding + inside + padding + CLOSING_DELIMITERS[token.delimiter];
      if (followsOperand && symbol !== '{') before = '';
    } else if (symbol === '<' && (previous === '::' || openGenerics > 0 || !followsOperand)) {
      [before, after] = [followsOperand ? '' : gap, ''];
      openGenerics++;
    } else if (/^>+$/.test(symbol) && openGenerics > 0) {
      [before, endsOperand] = ['', true];
      openGenerics -= symbol.length;
    } else if (symbol === '|' && (isInParameters || !followsOperand)) {
      [before, after] = isInParameters ? ['', ' '] : [gap, ''];
      isInParameters = !isInParameters;
    } else if (UNSPACED.has(symbol)) [before, after] = [followsOperand ? '' : gap, ''];
    else if ([',', ';', ':', '?'].includes(symbol)) [before, endsOperand] = ['', symbol === '?'];
    else if (symbol === '!' && followsOperand) [before, after] = ['', ''];
    else if (PREFIX_OPERATORS.has(symbol) && !followsOperand) after = '';
    text += before + written;
    [followsOperand, gap] = [endsOperand, after];
  }
  return text;
}
