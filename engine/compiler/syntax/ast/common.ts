import type { Span } from '../../../base/diagnostic';
import type { Group, Token } from '../tokens';
import type { MacroRules } from './items';
import type { GenericArguments, Type } from './types';

/**
 * Marks the names that one expansion of a macro wrote itself. A local or label matches a use when the names
 * are equal and the marks are the same object. Failing that, the use is looked up with `parent` for its mark,
 * among the locals that were in scope where `macro` was defined. Items, fields and `self` types ignore marks.
 */
export interface Hygiene {
  parent: Hygiene | null;
  macro: MacroRules;
}

export interface Identifier {
  name: string;
  span: Span;
  hygiene: Hygiene | null;
  /** Written as `r#name`. */
  raw?: boolean;
  /** On the name `$crate`: the crate that it stands for, as `ResolvedMacro.crate` gave it. */
  crate?: string;
}

/** `self`, `Self`, `super`, `crate` and `$crate` are segments like any other. */
export interface PathSegment extends Identifier {
  arguments: GenericArguments | null;
}

export interface Path {
  /** `<T as a::Trait>::b::c` has this prefix and the segments `b`, `c`. In `<T>::b`, `trait` is null. */
  qualifier: { type: Type; trait: Path | null } | null;
  /** Starts with `::`. */
  global: boolean;
  segments: PathSegment[];
  span: Span;
}

export type Literal =
  | { kind: 'integer'; value: bigint; suffix: string | null }
  /** `digits` has no underscores, and is kept as text so that an `f32` can be rounded once. */
  | { kind: 'float'; digits: string; suffix: string | null }
  | { kind: 'bool'; value: boolean }
  | { kind: 'char'; codePoint: number }
  | { kind: 'byte'; value: number }
  | { kind: 'string'; value: string }
  | { kind: 'byteString'; bytes: number[] }
  /** Without the closing zero. */
  | { kind: 'cString'; bytes: number[] }
  /** It is an error only where it is used as a value: a macro may take it apart, or a `cfg` remove it. */
  | { kind: 'suffixed'; suffix: string };

/** `#[name]`, `#[name = "value"]` or `#[name(arguments)]`, with any `unsafe(..)` around it removed. */
export interface Attribute {
  /** The whole path, such as `lang` or `embassy_executor::task`. A doc comment is a `doc` with a value. */
  name: string;
  value: string | null;
  arguments: Token[] | null;
  /** It had `unsafe(..)` around it. */
  unsafe?: boolean;
  span: Span;
}

export interface MacroCall {
  path: Path;
  input: Group;
  span: Span;
  /** Set where the call ends a block, so that it may expand to statements before its value. */
  endsBlock: boolean;
  /** How many expansions led to this call. */
  expansionDepth: number;
  /** How deep in the tree the call stands. */
  nesting: number;
  /** The call, written in a file, whose expansion led here: what `line!()` reports. */
  origin: Span;
}

/** `pub(self)` is private, and `pub(in path)` is its path. */
export type Visibility = 'private' | 'super' | 'crate' | 'public' | Path;
