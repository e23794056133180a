/** What may come after a fragment in a rule's left side, so that the rule keeps its meaning as Rust's syntax grows. */
import { fail } from '../../syntax/errors';
import { symbolOf } from '../../syntax/tokens';
import { messages } from '../base/messages';
import type { Piece } from './definition';

const AFTER_EXPRESSION = ['=>', ',', ';'];
const AFTER_PATTERN = ['=>', ',', '=', '|', 'if', 'in'];
const AFTER_TYPE = ['=>', ',', '=', '|', ';', ':', '>', '>>', '[', '{', 'as', 'where', '$block'];

const FOLLOWERS = new Map([
  ['expr', AFTER_EXPRESSION],
  ['stmt', AFTER_EXPRESSION],
  ['pat', AFTER_PATTERN],

  ['ty', AFTER_TYPE],
  ['path', AFTER_TYPE],
]);

/** Null for a fragment that another macro has passed in. */
function spelling(piece: Piece): string | null {
  if (piece.kind === 'variable') return `$${piece.specifier?.syntax?.kind}`;
  if (piece.kind === 'group') return piece.group.delimiter;
  if (piece.kind === 'repetition') return piece.pieces.length > 0 ? spelling(piece.pieces[0]) : null;
  return piece.token.kind === 'fragment' ? null : symbolOf(piece.token);
}

/** `after` is what comes after the last of the pieces, if anything does. */
export function checkFollowers(pieces: Piece[], after: Piece | null = null): void {
  for (const [index, piece] of pieces.entries()) {
    const next = pieces.at(index + 1) ?? after;
    if (piece.kind === 'group') checkFollowers(piece.pieces);
    if (piece.kind === 'repetition')
      checkFollowers(piece.pieces, piece.separator ? { kind: 'token', token: piece.separator } : next);
    if (piece.kind !== 'variable' || !next) continue;
    const found = spelling(next);
    const allowed = FOLLOWERS.get(piece.specifier?.syntax?.kind ?? '');
    if (allowed && found !== null && !allowed.includes(found))
      fail(piece.name.span, messages.forbiddenFollower({ fragment: `$${piece.name.name}` }));
  }
}
