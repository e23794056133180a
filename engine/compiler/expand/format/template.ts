import type { Span } from '../../../base/diagnostic';
import { fail } from '../../syntax/errors';
import type { Token } from '../../syntax/tokens';
import { messages } from '../base/messages';

/** The bits of `flags` in `core::fmt::Argument::with`. */
export const FLAGS = { plus: 1, alternate: 2, zeroPad: 4, debugLowerHex: 8, debugUpperHex: 16, minus: 128 };
export const ALIGNMENT_SHIFT = 5;
export const DEFMT_HINT_SHIFT = 8;

/** An argument's position or name. */
export type Selector = number | string;

/** A width or precision. */
export type Count = { value: number } | { argument: Selector };

/** What one `{..}` asks for. */
export interface Placeholder {
  argument: Selector;
  /** Writes the two arguments of `Argument::new`, given a reference to the value. */
  valueAndFormatter(reference: Token[], span: Span): Token[];
  /** It asks for `Display`, whatever its other options. */
  isDisplay: boolean;
  fill: string;
  flags: number;
  width: Count | null;
  precision: Count | null;
}

/** What differs between the format strings of `core::fmt` and those of defmt. */
export interface FormatDialect {
  /** Parses what stands between a placeholder's braces. `next` takes the next implicit position. */
  parsePlaceholder(text: string, next: () => number, span: Span): Placeholder;
  /** The operator that borrows each argument. */
  borrow: '&' | '&&';
}

export interface Template {
  /** The text around the placeholders: one more piece than there are of them. */
  pieces: string[];
  placeholders: Placeholder[];
}

/** An escaped brace, a placeholder (whose fill may be a brace), or a brace on its own. */
const BRACES = /\{\{|\}\}|\{((?:[^{}:]*:[{}](?=[<^>]))?[^{}]*)\}|[{}]/g;

export function parseTemplate(text: string, dialect: FormatDialect, span: Span): Template {
  const pieces = [''];
  const placeholders: Placeholder[] = [];
  let position = 0;
  let end = 0;
  for (const match of text.matchAll(BRACES)) {
    const [whole, inside] = match;
    pieces[pieces.length - 1] += text.slice(end, match.index);
    end = match.index + whole.length;
    if (inside !== undefined) {
      placeholders.push(dialect.parsePlaceholder(inside, () => position++, span));
      pieces.push('');
    } else if (whole.length === 2) {
      pieces[pieces.length - 1] += whole[0];
    } else {
      fail(span, messages.unmatchedBrace({ brace: whole }), messages.escapeBrace({ escaped: whole + whole }));
    }
  }
  pieces[pieces.length - 1] += text.slice(end);
  return { pieces, placeholders };
}
