/**
 * MIR: a body as a graph of basic blocks over numbered locals, as in rustc. All that depends on control flow is a
 * pass over it. It is generic: its types may mention the parameters of `owner`.
 *
 * Nothing unwinds, so calls and drops are statements. Only code that control can reach is in it.
 */

import type { Span } from '../../base/diagnostic';
import type { BodyOwner, ConstDef, StaticDef } from '../resolve/definitions';
import type {
  Annotation,
  ArithmeticOperator,
  ClosureDef,
  ComparisonOperator,
  Local as Variable,
  WrittenPath,
} from '../typed/tree';
import type { Type } from '../types/type';

export type Local = number;
export type BlockId = number;

export const RETURN_PLACE: Local = 0;
/** In a closure, the closure or a reference to it. In a coroutine, the coroutine. Its fields are the captures. */
export const SELF: Local = 1;
export const START_BLOCK: BlockId = 0;

export interface LocalDecl {
  type: Type;
  span: Span;
  kind:
    | 'result'
    /** An argument that no plain name binds. */
    | 'argument'
    | 'variable'
    /** In a guard, a reference to what `variable` will be bound to. */
    | 'guardReference'
    | 'temporary'
    /** A temporary that the value of a const or static borrows, and that therefore lives for good. */
    | 'eternal'
    /** The future of an `.await`. */
    | 'awaitee'
    | 'dropFlag';
  variable: Variable | null;
  /** The static that it holds the address of. */
  static?: StaticDef;
  /** The place that it is the drop flag of. */
  flagOf?: Place;
}

type ProjectionShape =
  /** Of a reference, a raw pointer or a `Box`. */
  | { kind: 'deref' }
  /** `variant` is 0 for all but enums. The fields of a closure or coroutine are its captures. */
  | { kind: 'field'; variant: number; index: number }
  | { kind: 'index'; index: Local }
  /**
   * From the end, the last element has the offset 1. An array's are always counted from its start. A slice is known to
   * have `minLength` elements.
   */
  | { kind: 'constantIndex'; offset: number; fromEnd: boolean; minLength?: number }
  /** All but the first `from` elements and the last `to`. */
  | { kind: 'subslice'; from: number; to: number };

/** `type` is that of the place that it leads to. */
export type Projection = ProjectionShape & { type: Type };

export interface Place {
  local: Local;
  projection: readonly Projection[];
  type: Type;
  /** If a pattern is matched against it, or against what it is a part of: where that expression stands. */
  matchedAt?: Span;
}

export type Constant =
  | { kind: 'integer'; value: bigint }
  | { kind: 'float'; value: number }
  | { kind: 'string'; value: string }
  | { kind: 'bytes'; value: ArrayLike<number> }
  /** `()`, or a function, which its type names. */
  | { kind: 'zeroSized' }
  | { kind: 'item'; def: ConstDef; args: readonly Type[] }
  | { kind: 'param'; param: Type }
  /** The address of a static: a reference, or a raw pointer if it is a `static mut`. */
  | { kind: 'static'; def: StaticDef }
  /** A `'static` reference to what the body gives at compile time. */
  | { kind: 'promoted'; body: Body };

export type Operand = { type: Type; span: Span } & (
  { kind: 'copy' | 'move'; place: Place } | { kind: 'constant'; value: Constant; path?: WrittenPath }
);

export type BorrowKind =
  | 'shared'
  | 'mutable'
  /** Shared until the call that it is an argument of. */
  | 'twoPhase'
  | 'rawConst'
  | 'rawMut'
  /** Keeps a guard from changing what its `match` has tested. It gives no value. */
  | 'fake';

export type Rvalue =
  | { kind: 'use'; operand: Operand }
  | { kind: 'borrow'; borrow: BorrowKind; place: Place }
  /** Arithmetic panics on overflow. A `&str` can be compared with `==` too. */
  | { kind: 'binary'; operator: ArithmeticOperator | ComparisonOperator; left: Operand; right: Operand }
  | { kind: 'unary'; operator: '-' | '!'; operand: Operand }
  /** To the type of the place that is assigned. See the typed tree's nodes of these names. */
  | { kind: 'cast' | 'unsize' | 'reify'; operand: Operand }
  | { kind: 'repeat'; operand: Operand }
  /** A tuple, array, struct, variant, closure or coroutine. For a union, `variant` is the index of its one field. */
  | { kind: 'aggregate'; variant: number; fields: Operand[]; path?: WrittenPath }
  /** Of an array or slice. */
  | { kind: 'length'; place: Place };

type StatementShape =
  /** `annotation` is the type that the user gave the value, here and in a `call` or `fakeUse`. */
  | { kind: 'assign'; place: Place; value: Rvalue; annotation?: Annotation }
  /** One that never returns is followed by `unreachable`. */
  | { kind: 'call'; callee: Operand; args: Operand[]; destination: Place; annotation?: Annotation }
  /** Drops whatever is left in the place. `replaces` says that an assignment to it follows. */
  | { kind: 'drop'; place: Place; replaces: boolean }
  /**
   * What drop elaboration makes of a `drop`. It drops all of the place, if `flag` is null or true and each enum on the
   * way has the variant that the place names. A `shallow` one only frees a `Box`.
   */
  | { kind: 'dropIf'; place: Place; flag: Local | null; shallow: boolean }
  | { kind: 'boundsCheck'; index: Operand; length: Operand }
  | { kind: 'storageLive' | 'storageDead'; local: Local }
  /** A use for the borrow checker alone. A `mention` is what `let _ = place` does; a `read` needs a value there. */
  | { kind: 'fakeUse'; use: 'read' | 'mention'; place: Place; annotation?: Annotation }
  /** An interrupt can land here: before a statement of the user's, at a loop's head, or at a shared access. */
  | { kind: 'step'; at: 'statement' | 'loop' | 'access' };

export type Statement = StatementShape & { span: Span };
export type StatementOf<Kind extends Statement['kind']> = Statement & { kind: Kind };

type TerminatorShape =
  | { kind: 'goto'; targets: [BlockId] }
  /** Both go to their first target if the test holds. */
  | { kind: 'if'; condition: Operand; targets: [BlockId, BlockId] }
  | { kind: 'ifVariant'; place: Place; variant: number; targets: [BlockId, BlockId] }
  /**
   * Polls the future until it is ready, and suspends in between. The first target is entered with the output in
   * `destination`, and the second if the coroutine is dropped while it is suspended here.
   */
  | { kind: 'await'; future: Local; destination: Place; call: string | null; targets: [BlockId, BlockId] }
  /** Goes to its first target. The second is for the borrow checker alone: the drops that a panic here would run. */
  | { kind: 'falseUnwind'; targets: [BlockId, BlockId] }
  /** `cancelled` ends the drop of a suspended coroutine, or such an unwinding. */
  | { kind: 'return' | 'cancelled' | 'unreachable'; targets: [] };

export type Terminator = TerminatorShape & { span: Span };
export type TerminatorOf<Kind extends Terminator['kind']> = Terminator & { kind: Kind };

export interface Block {
  statements: Statement[];
  terminator: Terminator;
}

export interface Body {
  def: BodyOwner | ClosureDef;
  /** Whose generic parameters and bounds its types are under. */
  owner: BodyOwner;
  /** Whether people step through it. */
  isStepped: boolean;
  /** The arguments are the locals from 1 to this. */
  argumentCount: number;
  locals: LocalDecl[];
  /** In reverse postorder: each comes after all that dominate it. */
  blocks: Block[];
}

/** A statement, or at the index past the last one, the terminator. */
export interface Location {
  block: BlockId;
  index: number;
}

export function placeOf(local: Local, type: Type): Place {
  return { local, projection: [], type, matchedAt: undefined };
}

export function project(place: Place, projection: Projection): Place {
  const { local, matchedAt } = place;
  return { local, projection: [...place.projection, projection], type: projection.type, matchedAt };
}

/** The type of the place that the projection at `index` is applied to. */
export function typeBefore(body: Pick<Body, 'locals'>, { local, projection }: Place, index: number): Type {
  return index === 0 ? body.locals[local].type : projection[index - 1].type;
}

/** The place that its first `length` projections lead to. */
export function prefixOf(body: Pick<Body, 'locals'>, place: Place, length: number): Place {
  return { ...place, projection: place.projection.slice(0, length), type: typeBefore(body, place, length) };
}

export function isIndirect({ projection }: Place): boolean {
  return projection.some(({ kind }) => kind === 'deref');
}

export function closureOf({ def }: Body): ClosureDef | null {
  return 'captures' in def ? def : null;
}
