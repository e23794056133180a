import type { Span } from '../../../base/diagnostic';
import type { Identifier, Literal, MacroCall, Path, PathSegment } from './common';
import type { Item } from './items';
import type { Pattern } from './patterns';
import type { Type } from './types';

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>';
export type ComparisonOperator = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | '&&' | '||';

export type Expression = { span: Span } & (
  | { kind: 'literal'; literal: Literal }
  | { kind: 'path'; path: Path }
  /** Kept because `(a.f)()` is not `a.f()`. It is a place if `inner` is. */
  | { kind: 'parenthesized'; inner: Expression }
  | { kind: 'unary'; operator: '-' | '!' | '*'; operand: Expression }
  /** `&x` and `&mut x`; with `raw`, `&raw const x` and `&raw mut x`. */
  | { kind: 'borrow'; mutable: boolean; raw: boolean; operand: Expression }
  | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
  /** The target may destructure: a tuple, array, struct, call or `_`. */
  | { kind: 'assign'; target: Expression; value: Expression }
  | { kind: 'compoundAssign'; operator: ArithmeticOperator; target: Expression; value: Expression }
  | { kind: 'cast'; operand: Expression; type: Type }
  | { kind: 'range'; start: Expression | null; end: Expression | null; inclusive: boolean }
  | { kind: 'call'; callee: Expression; arguments: Expression[] }
  | { kind: 'methodCall'; receiver: Expression; method: PathSegment; arguments: Expression[] }
  /** A tuple's fields are named `0`, `1` and so on. */
  | { kind: 'field'; base: Expression; name: Identifier }
  | { kind: 'index'; base: Expression; index: Expression }
  | { kind: 'try'; operand: Expression }
  | { kind: 'await'; operand: Expression; keywordSpan: Span }
  | { kind: 'tuple'; elements: Expression[] }
  | { kind: 'array'; elements: Expression[] }
  | { kind: 'repeat'; element: Expression; length: Expression }
  /** `rest` is the bare `..` of a destructuring assignment. */
  | { kind: 'struct'; path: Path; fields: FieldValue[]; base: Expression | null; rest: boolean }
  | { kind: 'block'; block: Block; label: Identifier | null; unsafe: boolean }
  | { kind: 'async'; block: Block; move: boolean }
  | { kind: 'const'; block: Block }
  /** `otherwise` is a block or another `if`. */
  | { kind: 'if'; condition: Expression; consequent: Block; otherwise: Expression | null }
  /** Only as a guard or the condition of an `if` or `while`, alone or joined to others by `&&`. */
  | { kind: 'let'; pattern: Pattern; value: Expression }
  | { kind: 'match'; scrutinee: Expression; arms: MatchArm[] }
  | { kind: 'loop'; label: Identifier | null; body: Block }
  | { kind: 'while'; label: Identifier | null; condition: Expression; body: Block }
  | { kind: 'for'; label: Identifier | null; pattern: Pattern; iterable: Expression; body: Block }
  | { kind: 'break'; label: Identifier | null; value: Expression | null }
  | { kind: 'continue'; label: Identifier | null }
  | { kind: 'return'; value: Expression | null }
  | {
      kind: 'closure';
      async: boolean;
      move: boolean;
      parameters: ClosureParameter[];
      result: Type | null;
      body: Expression;
    }
  | { kind: 'underscore' }
  | { kind: 'macro'; call: MacroCall }
  | { kind: 'error' }
);

/** The shorthand `Point { x }` arrives as `x: x`. */
export interface FieldValue {
  name: Identifier;
  value: Expression;
}

export interface MatchArm {
  pattern: Pattern;
  guard: Expression | null;
  body: Expression;
  span: Span;
}

export interface ClosureParameter {
  pattern: Pattern;
  type: Type | null;
}

export type Statement = { span: Span } & (
  | { kind: 'let'; pattern: Pattern; type: Type | null; value: Expression | null; otherwise: Block | null }
  /** Without a semicolon it is block-like, and must have the type `()`. */
  | { kind: 'expression'; expression: Expression; semicolon: boolean }
  | { kind: 'item'; item: Item }
  | { kind: 'macro'; call: MacroCall }
);

export interface Block {
  statements: Statement[];
  tail: Expression | null;
  span: Span;
}
