import type { Span } from '../../../base/diagnostic';
import type { Identifier, MacroCall, Path, PathSegment } from './common';
import type { Expression } from './expressions';

/** Its name keeps the quote, and may be `'static` or `'_`. */
export type Lifetime = Identifier;

export type Type = { span: Span } & (
  | { kind: 'path'; path: Path }
  | { kind: 'reference'; lifetime: Lifetime | null; mutable: boolean; target: Type }
  | { kind: 'pointer'; mutable: boolean; target: Type }
  | { kind: 'tuple'; elements: Type[] }
  | { kind: 'array'; element: Type; length: Expression }
  | { kind: 'slice'; element: Type }
  | {
      kind: 'function';
      binder: LifetimeParameter[];
      unsafe: boolean;
      abi: string | null;
      parameters: Type[];
      result: Type | null;
    }
  | ({ kind: 'impl' } & Bounds)
  | ({ kind: 'dyn' } & Bounds)
  | { kind: 'never' }
  | { kind: 'infer' }
  | { kind: 'macro'; call: MacroCall }
  | { kind: 'error' }
);

/** A trait bound. `maybe` is the `?` of `?Sized`. */
export interface Bound {
  path: Path;
  maybe: boolean;
  /** What its `for<'a>` declares. */
  binder: LifetimeParameter[];
}

/** `Trait + 'a + use<'b, T>`, sorted by kind. */
export interface Bounds {
  bounds: Bound[];
  outlives: Lifetime[];
  /** The lifetimes and type parameters in a `use<..>`. */
  captures?: { names: Identifier[]; span: Span };
}

/** A lone name, as the `N` of `Vec<u8, N>`, is parsed as a type even where it names a constant. */
export type GenericArgument = { kind: 'type'; type: Type } | { kind: 'const'; value: Expression };

/** `Output = T`, or with no type `Item: Copy`. */
export interface AssociatedConstraint extends Bounds {
  name: PathSegment;
  type: Type | null;
}

/** `Fn(A, B) -> R` arrives as `Fn<(A, B), Output = R>`. */
export interface GenericArguments {
  lifetimes: Lifetime[];
  positional: GenericArgument[];
  constraints: AssociatedConstraint[];
  /** Written as `(A, B) -> R`, where lifetimes are elided as in a function's signature. */
  isCall?: boolean;
  span: Span;
}

/** `'a: 'b + 'c`, among generic parameters or in a `where` clause. */
export interface LifetimeParameter {
  kind: 'lifetime';
  name: Lifetime;
  outlives: Lifetime[];
}

export type GenericParameter =
  /** With `#[may_dangle]`, the library's `Drop` impl promises to do no more with a `T` than drop it. */
  | ({ kind: 'type'; name: Identifier; default: Type | null; mayDangle: boolean } & Bounds)
  | { kind: 'const'; name: Identifier; type: Type; default: Expression | null };

export interface WherePredicate extends Bounds {
  binder: LifetimeParameter[];
  type: Type;
}

export interface Generics {
  lifetimes: LifetimeParameter[];
  parameters: GenericParameter[];
  predicates: WherePredicate[];
  lifetimePredicates: LifetimeParameter[];
}
