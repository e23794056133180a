/** Which keywords may stand at a place, judged from its tokens: there the text seldom parses. */
import { USER_FILE } from '../base/diagnostic';
import { tokenize } from '../compiler/syntax/lexer';
import { symbolOf, type Group, type Token } from '../compiler/syntax/tokens';

const KEYWORDS =
  `as async break const continue crate dyn else enum extern false fn for if impl in let loop match mod
  move mut pub ref return self Self static struct super trait true type unsafe use where while`.split(/\s+/);

/** After each of these comes a member or a new name, and no other keyword than those given. */
const ONLY_AFTER = new Map<string, string[]>([
  ...['.', '::', '$', 'fn', 'struct', 'enum', 'trait', 'mod', 'type'].map((word): [string, string[]] => [
    word,
    [],
  ]),
  ['let', ['mut', 'ref']],
  ['static', ['mut']],
]);

export interface Place {
  keywords: string[];
  /** The body of the innermost `mod` around it. */
  module: Group | null;
}

function placeAmong(tokens: Token[], offset: number, module: Group | null): Place {
  const index = tokens.findIndex(({ span }) => span.start <= offset && offset < span.end);
  const token: Token | undefined = tokens[index];
  if (token?.kind === 'group')
    return placeAmong(token.tokens, offset, symbolOf(tokens[index - 2]) === 'mod' ? token : module);
  if (token?.kind !== 'identifier') return { keywords: [], module };
  return { keywords: ONLY_AFTER.get(symbolOf(tokens[index - 1])) ?? KEYWORDS, module };
}

/** Of the word that starts at `offset`. One in a comment, a string or a lifetime has no keywords. */
export function placeAt(source: string, offset: number): Place {
  return placeAmong(tokenize(source, USER_FILE, []) ?? [], offset, null);
}
