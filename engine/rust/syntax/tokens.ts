import type { Span } from '../../text/diagnostic';
import type { Identifier, Literal } from './ast';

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
