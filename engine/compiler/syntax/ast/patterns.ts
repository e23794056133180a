import type { Span } from '../../../base/diagnostic';
import type { Identifier, MacroCall, Path } from './common';
import type { Expression } from './expressions';

export type Pattern = { span: Span } & (
  | { kind: 'wildcard' }
  /** The `..` in a tuple, tuple struct or slice. In a slice it may also be a binding's subpattern. */
  | { kind: 'rest' }
  /** A lone name, which may turn out to be a constant or a unit variant such as `None`. */
  | { kind: 'binding'; name: Identifier; byReference: boolean; mutable: boolean; subpattern: Pattern | null }
  /** `value` is a literal or a negated one. */
  | { kind: 'literal'; value: Expression }
  /** Each end is a literal, a negated literal or a path. */
  | { kind: 'range'; start: Expression | null; end: Expression | null; inclusive: boolean }
  | { kind: 'reference'; mutable: boolean; pattern: Pattern }
  | { kind: 'path'; path: Path }
  | { kind: 'tupleStruct'; path: Path; elements: Pattern[] }
  | { kind: 'struct'; path: Path; fields: FieldPattern[]; rest: boolean }
  | { kind: 'tuple'; elements: Pattern[] }
  | { kind: 'slice'; elements: Pattern[] }
  | { kind: 'or'; alternatives: Pattern[] }
  | { kind: 'macro'; call: MacroCall }
  | { kind: 'error' }
);

/** The shorthand `Point { x }` arrives as `x: x`. */
export interface FieldPattern {
  name: Identifier;
  pattern: Pattern;
}
