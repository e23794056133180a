/** The graph of one body while it is built, and the scopes that say what is dropped on each way out. */

import { type Span } from '../../../base/diagnostic';
import type { Edition } from '../../../base/edition';
import { isInProgram } from '../../../base/source-map';
import type { BodyOwner } from '../../resolve/definitions';
import type { Annotation, Expr, Label, Local as Variable } from '../../typed/tree';
import type { Type } from '../../types/type';
import {
  placeOf,
  type Block,
  type Body,
  type BlockId,
  type Local,
  type LocalDecl,
  type Operand,
  type Place,
  type Rvalue,
  type Statement,
  type Terminator,
} from '../body';
import { simplify } from '../simplify';
import { typingEnvOf, type TypingEnv } from '../typing-env';

type Cleanup = { kind: 'drop' | 'storageDead'; local: Local };

export interface Scope {
  span: Span;
  /** Where its drops happen. */
  end: Span;
  /** In the order in which they were scheduled. They run in reverse. */
  cleanups: Cleanup[];
}

/** Where a `break`, a `return`, a failed test or a cancelled await goes. */
export interface Exit {
  /** How many scopes are open there. */
  depth: number;
  block: BlockId;
  /** As in rustc, ways to one exit share the cleanups that they have in common. That decides which need drop flags. */
  shared: Map<string, BlockId>;
}

export interface BreakTarget {
  exit: Exit;
  /** Null where the value is `()` and nobody wants it. */
  destination: Place | null;
  /** Where `continue` goes. */
  again?: Exit;
}

export class Builder {
  readonly env: TypingEnv;
  readonly locals: LocalDecl[] = [];
  readonly blocks: Block[] = [];
  /** Null where control cannot come. Nothing is emitted then. */
  current: BlockId | null;
  private readonly entered = new Set<BlockId>();

  readonly scopes: Scope[] = [];
  /** Where temporaries go: the scope of the statement, condition or arm in hand. */
  temporaryScope!: Scope;
  /** The temporaries that a `let` keeps to the end of its block, or with null, a constant for good. */
  readonly extended = new Map<Expr, Scope | null>();

  readonly variables = new Map<Variable, Place>();
  upvars: Place[] = [];
  /** The locals that stand for variables of which a closure captures only parts. */
  readonly standIns = new Map<Local, Variable>();
  readonly targets = new Map<Label | 'return', BreakTarget>();
  /** Whether it is the value of a const or static, where rustc promotes more. */
  isInitializer = false;
  /** Set in a coroutine. */
  cancellation: Exit | null = null;
  /** The statement in hand. What a macro makes of it has the same span, and is no new step. */
  statement: Span | null = null;

  constructor(
    readonly owner: BodyOwner,
    readonly isStepped: boolean,
    /** Every kind of expression holds others, so each file that lowers a kind reaches the whole through this. */
    readonly lowerExpr: (builder: Builder, expr: Expr, destination: Place | null) => void,
  ) {
    this.env = typingEnvOf(owner);
    this.current = this.newBlock(owner.span);
  }

  /** With no destination, the value must be `()` or never come. */
  into(expr: Expr, destination: Place | null): void {
    if (this.current !== null) this.lowerExpr(this, expr, destination);
  }

  newLocal(kind: LocalDecl['kind'], type: Type, span: Span, variable: Variable | null = null): Place {
    return placeOf(this.locals.push({ type, span, kind, variable }) - 1, type);
  }

  standInFor(variable: Variable): Place {
    const place = this.newLocal('temporary', variable.type, variable.span);
    this.standIns.set(place.local, variable);
    return place;
  }

  newBlock(span: Span): BlockId {
    return this.blocks.push({ statements: [], terminator: { kind: 'unreachable', targets: [], span } }) - 1;
  }

  /** Goes on in the block, if anything leads to it. */
  enter(block: BlockId): void {
    this.current = this.entered.has(block) ? block : null;
  }

  push(statement: Statement): void {
    if (this.current !== null) this.blocks[this.current].statements.push(statement);
  }

  assign(place: Place, value: Rvalue, span: Span, annotation?: Annotation): void {
    this.push({ kind: 'assign', place, value, span, annotation });
  }

  /** Puts a value that needs no drop in a new temporary, to be used once. */
  compute(value: Rvalue, type: Type, span: Span): Operand {
    const place = this.newLocal('temporary', type, span);
    this.assign(place, value, span);
    return { kind: 'move', place, type, span };
  }

  terminate(terminator: Terminator): void {
    if (this.current === null) return;
    this.blocks[this.current].terminator = terminator;
    for (const target of terminator.targets) this.entered.add(target);
    this.current = null;
  }

  goto(target: BlockId, span: Span): void {
    this.terminate({ kind: 'goto', targets: [target], span });
  }

  /** Ends the block in a test, and goes on where it gives `expected`. Where it does not, control leaves for `exit`. */
  require(
    test: (targets: [BlockId, BlockId]) => Terminator,
    expected: boolean,
    exit: Exit,
    span: Span,
  ): void {
    if (this.current === null) return;
    const [next, away] = [this.newBlock(span), this.pathTo(exit)];
    this.terminate(test(expected ? [next, away] : [away, next]));
    this.enter(next);
  }

  /** Starts a statement of the user's, with the step boundary before it. */
  beginStatement(span: Span): void {
    const { statement } = this;
    if (!this.isStepped || !isInProgram(span)) return;
    if (statement?.start === span.start && statement.end === span.end) return;
    this.statement = span;
    this.push({ kind: 'step', at: 'statement', span });
  }

  /** Opens a scope that ends with `span`, and that the `inScope` around it closes. */
  openScope(span: Span): Scope {
    this.scopes.push({ span, end: { file: span.file, start: span.end - 1, end: span.end }, cleanups: [] });
    return this.innermost;
  }

  /** A scope for variables or operands. */
  inScope<Result>(span: Span, build: () => Result): Result {
    const depth = this.scopes.length;
    this.openScope(span);
    const result = build();
    for (const scope of this.scopes.splice(depth).reverse())
      for (const cleanup of scope.cleanups.toReversed()) this.push(this.statementOf(cleanup, scope));
    return result;
  }

  /** One that also ends the temporaries that are made in it. */
  inTemporaryScope<Result>(span: Span, build: () => Result): Result {
    const outer = this.temporaryScope;
    const result = this.inScope(span, () => {
      this.temporaryScope = this.innermost;
      return build();
    });
    this.temporaryScope = outer;
    return result;
  }

  /** As in rustc, an expression that ends its own temporaries drops them and its operands in one order. */
  inOperandScope(span: Span, build: () => void): void {
    if (this.innermost === this.temporaryScope && this.innermost.span === span) build();
    else this.inScope(span, build);
  }

  get edition(): Edition {
    return this.owner.crate.edition;
  }

  get innermost(): Scope {
    return this.scopes[this.scopes.length - 1];
  }

  /** Starts a local's storage, which then lasts as long as the scope. */
  startStorage({ local }: Place, scope: Scope): void {
    this.push({ kind: 'storageLive', local, span: this.locals[local].span });
    scope.cleanups.push({ kind: 'storageDead', local });
  }

  scheduleDrop({ local, type }: Place, scope: Scope): void {
    if (this.env.mayNeedDrop(type)) scope.cleanups.push({ kind: 'drop', local });
  }

  /** An exit to a new block, outside all scopes that are opened from now on. */
  newExit(span: Span, block = this.newBlock(span)): Exit {
    return { depth: this.scopes.length, block, shared: new Map() };
  }

  leave(exit: Exit, span: Span): void {
    if (this.current !== null) this.goto(this.pathTo(exit), span);
  }

  /** The block that cleans up all scopes from here to the exit, and goes on there. */
  pathTo(exit: Exit): BlockId {
    let next = exit.block;
    this.entered.add(next);
    for (const scope of this.scopes.slice(exit.depth)) {
      for (const cleanup of scope.cleanups) {
        const key = `${next} ${cleanup.kind} ${cleanup.local}`;
        const terminator: Terminator = { kind: 'goto', targets: [next], span: scope.end };
        next =
          exit.shared.get(key) ??
          this.blocks.push({ statements: [this.statementOf(cleanup, scope)], terminator }) - 1;
        exit.shared.set(key, next);
      }
    }
    return next;
  }

  /** rustc counts on any loop being left by a panic, so what is in scope is dropped even if the loop is endless. */
  pretendToUnwind(span: Span): void {
    const statements = this.scopes
      .flatMap((scope) => scope.cleanups.map((cleanup) => this.statementOf(cleanup, scope)))
      .filter(({ kind }) => kind === 'drop' || this.cancellation)
      .reverse();
    if (!statements.some(({ kind }) => kind === 'drop')) return;
    const unwind = this.blocks.push({ statements, terminator: { kind: 'cancelled', targets: [], span } }) - 1;
    const next = this.newBlock(span);
    this.terminate({ kind: 'falseUnwind', targets: [next, unwind], span });
    this.enter(next);
  }

  /** Returns from where control stands, and gives the finished body. */
  finish(def: Body['def'], argumentCount: number, span: Span): Body {
    const { owner, isStepped, locals, blocks } = this;
    this.terminate({ kind: 'return', targets: [], span: { ...span, start: span.end - 1 } });
    return { def, owner, isStepped, argumentCount, locals, blocks: simplify(blocks) };
  }

  private statementOf({ kind, local }: Cleanup, { end: span }: Scope): Statement {
    if (kind === 'storageDead') return { kind, local, span };
    return { kind, place: placeOf(local, this.locals[local].type), replaces: false, span };
  }
}
