import type { Span } from '../../base/diagnostic';
import type { Hygiene, Identifier, Literal } from './ast';

/** A name or a keyword. A `raw` one (`r#type`) is never a keyword. */
export interface IdentifierToken extends Identifier {
  kind: 'identifier';
  raw: boolean;
}

/** A lifetime or label. Its name keeps the quote. */
export interface LifetimeToken extends Identifier {
  kind: 'lifetime';
}

export interface LiteralToken {
  kind: 'literal';
  literal: Literal;
  text: string;
  span: Span;
  /** The mark for the names that a format string captures. */
  hygiene: Hygiene | null;
}

/** The longest operator at its place; the parser splits `>>` or `&&` where it needs half. */
export interface PunctuationToken {
  kind: 'punctuation';
  text: string;
  span: Span;
}

/** A `///` comment, or with `inner` a `//!` comment. */
export interface DocToken {
  kind: 'doc';
  text: string;
  inner: boolean;
  span: Span;
}

export type Delimiter = '(' | '[' | '{';

export interface Group {
  kind: 'group';
  delimiter: Delimiter;
  tokens: Token[];
  span: Span;
}

export type FragmentKind =
  'block' | 'expr' | 'item' | 'literal' | 'meta' | 'pat' | 'path' | 'stmt' | 'ty' | 'vis';

/** What a macro's `$x:expr` or the like matched. It stays in one piece, as if in invisible brackets. */
export interface Fragment {
  kind: 'fragment';
  fragment: FragmentKind;
  tokens: Token[];
  span: Span;
}

export type Token =
  IdentifierToken | LifetimeToken | LiteralToken | PunctuationToken | DocToken | Group | Fragment;

export const CLOSING_DELIMITERS: Record<Delimiter, string> = { '(': ')', '[': ']', '{': '}' };

const RESERVED_WORDS = new Set(
  `_ abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen
  if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait
  true try type typeof unsafe unsized use virtual where while yield`.split(/\s+/),
);

const PATH_KEYWORDS = new Set(['self', 'Self', 'super', 'crate']);

/** What the grammar matches on: an operator, an opening delimiter, a word that is not raw, or else ''. */
export function symbolOf(token: Token | undefined): string {
  switch (token?.kind) {
    case 'punctuation':
      return token.text;
    case 'identifier':
      return token.raw ? '' : token.name;
    case 'group':
      return token.delimiter;
    default:
      return '';
  }
}

/** Whether the token is an identifier that is not reserved. */
export function isName(token: Token | undefined): boolean {
  return token?.kind === 'identifier' && (token.raw || !RESERVED_WORDS.has(token.name));
}

export function isPathSegment(token: Token | undefined): boolean {
  return isName(token) || PATH_KEYWORDS.has(symbolOf(token));
}

export function isFragment(token: Token | undefined, ...kinds: FragmentKind[]): boolean {
  return token?.kind === 'fragment' && kinds.includes(token.fragment);
}

/** The tokens without the invisible brackets around them, if they are one fragment. */
export function unwrapFragments(tokens: Token[]): Token[] {
  const [only] = tokens;
  return tokens.length === 1 && only.kind === 'fragment' ? unwrapFragments(only.tokens) : tokens;
}

/** The value of the tokens, if they are one string literal. */
export function stringValue(tokens: Token[]): string | null {
  const [only, extra] = unwrapFragments(tokens);
  return !extra && only?.kind === 'literal' && only.literal.kind === 'string' ? only.literal.value : null;
}

/** How a token is written. A group gives only its opening delimiter, and a fragment its kind. */
export function spell(token: Token): string {
  switch (token.kind) {
    case 'identifier':
      return token.raw ? `r#${token.name}` : token.name;
    case 'lifetime':
      return token.name;
    case 'group':
      return token.delimiter;
    case 'fragment':
      return `$:${token.fragment}`;
    case 'doc':
      return `${token.inner ? '//!' : '///'}${token.text}`;
    default:
      return token.text;
  }
}
