import type { Span } from '../../../base/diagnostic';
import type { Identifier, MacroCall, Path } from './common';
import type { Expression } from './expressions';

export type Type = { span: Span } & (
  | { kind: 'path'; path: Path }
  | { kind: 'reference'; mutable: boolean; target: Type }
  | { kind: 'pointer'; mutable: boolean; target: Type }
  | { kind: 'tuple'; elements: Type[] }
  | { kind: 'array'; element: Type; length: Expression }
  | { kind: 'slice'; element: Type }
  | { kind: 'function'; unsafe: boolean; parameters: Type[]; result: Type | null }
  | { kind: 'impl'; bounds: Bound[] }
  | { kind: 'dyn'; bounds: Bound[] }
  | { kind: 'never' }
  | { kind: 'infer' }
  | { kind: 'macro'; call: MacroCall }
  | { kind: 'error' }
);

/** A trait bound. `maybe` is the `?` of `?Sized`. */
export interface Bound {
  path: Path;
  maybe: boolean;
}

/** A lone name, as the `N` of `Vec<u8, N>`, is parsed as a type even where it names a constant. */
export type GenericArgument = { kind: 'type'; type: Type } | { kind: 'const'; value: Expression };

/** `Output = T`, or with no type `Item: Copy`. */
export interface AssociatedConstraint {
  name: Identifier;
  type: Type | null;
  bounds: Bound[];
}

/** `Fn(A, B) -> R` arrives as `Fn<(A, B), Output = R>`. */
export interface GenericArguments {
  positional: GenericArgument[];
  constraints: AssociatedConstraint[];
  span: Span;
}

export type GenericParameter =
  | { kind: 'type'; name: Identifier; bounds: Bound[]; default: Type | null }
  | { kind: 'const'; name: Identifier; type: Type; default: Expression | null };

export interface WherePredicate {
  type: Type;
  bounds: Bound[];
}

export interface Generics {
  parameters: GenericParameter[];
  predicates: WherePredicate[];
}
