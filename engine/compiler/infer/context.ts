import type { Span } from '../../base/diagnostic';
import type { Message, RustcCode } from '../../base/message';
import type { Advice } from '../resolve/crate';
import { scopeOf, type BodyOwner, type Crate, type GenericDef, type OpaqueDef } from '../resolve/definitions';
import type * as ast from '../syntax/ast';
import type { Body, Expr, Label } from '../typed/tree';
import { mayHold, newGoal, solve, type Goal } from '../types/goals';
import { lowerType, type TypeScope } from '../types/lower';
import { implementing, type Predicate } from '../types/predicates';
import { Solver } from '../types/solver';
import { isUnknown, shallow } from '../types/table';
import { ERROR, inferType, instantiate, type Type } from '../types/type';
import { lang } from '../resolve/lang';
import type { FutureBound } from './body';
import type { OpenClosure } from './closures';
import type { Merge } from './coerce';
import { reportMismatch, reportUnmetGoal } from './failures';
import type { Made } from './forgotten';
import type { LocalChain } from './locals';
import { messages } from './messages';

/** A loop or labelled block that is being checked. */
export interface BreakTarget {
  label: Label;
  name: ast.Identifier | null;
  kind: 'loop' | 'while' | 'block';
  values: Merge;
  isLeft: boolean;
  isInCondition?: boolean;
}

/** What starts afresh inside a closure or async block. */
export interface Frame {
  /** Null in a const or static. */
  result: Type | null;
  isAsync: boolean;
  isConst: boolean;
  targets: BreakTarget[];
  /** That of the code around a closure. */
  outer?: Frame;
}

/** Each kind of expression checks its parts through the context, and not by importing what checks them all. */
export interface ExpressionChecker {
  check(context: Context, syntax: ast.Expression, expected: Type | null): Expr;
  checkAs(context: Context, syntax: ast.Expression, type: Type): Expr;
}

/** The state of checking one body. */
export class Context {
  readonly solver: Solver;
  readonly crate: Crate;
  scope: TypeScope;
  frame: Frame = { result: null, isAsync: false, isConst: true, targets: [] };
  locals: LocalChain | null = null;
  /** The locals that were in scope where each of the body's macros was defined. */
  readonly localsAtMacro = new Map<ast.MacroRules, LocalChain | null>();
  isUnsafe = false;
  isInGuard = false;
  /** The fields of unions that are named outside `unsafe`. Those that turn out to be only written are taken out. */
  readonly unionReads = new Set<Expr>();
  /** Control cannot get to the end of what has been checked. */
  diverges = false;
  pending: Goal<Span>[] = [];
  /** Variables with the type that each takes if nothing decides it. */
  readonly fallbacks: [Type, Type][] = [];
  /** Checks that wait until inference is over. */
  readonly deferred: (() => void)[] = [];
  /** Inner ones first. */
  readonly closures: OpenClosure[] = [];
  readonly constBlocks: Body[] = [];
  /** What each `impl Trait` of the result stands for. */
  readonly hiddenTypes = new Map<OpaqueDef, Type>();
  readonly futureBounds: FutureBound[] = [];
  /** For the advice on a future that is not awaited. */
  readonly made: Made[] = [];

  constructor(
    readonly owner: BodyOwner,
    private readonly checker: ExpressionChecker,
  ) {
    this.crate = owner.crate;
    this.solver = new Solver(owner.span, owner);
    this.scope = { infer: () => inferType(), ...scopeOf(owner) };
  }

  /** `expected` is only a hint. */
  check(syntax: ast.Expression, expected: Type | null = null): Expr {
    return this.checker.check(this, syntax, expected);
  }

  /** Checks an expression, and coerces it to `type`. */
  checkAs(syntax: ast.Expression, type: Type): Expr {
    return this.checker.checkAs(this, syntax, type);
  }

  /** Reports an error, and gives the expression that stands for what was wrong. */
  error(span: Span, message: Message, advice?: Advice): Expr {
    this.crate.error(span, message, advice);
    return { kind: 'error', type: ERROR, span };
  }

  unsupported(span: Span, message: Message, advice?: Advice): Expr {
    this.crate.unsupported(span, message, advice);
    return { kind: 'error', type: ERROR, span };
  }

  requireUnsafe(span: Span, message: Message): void {
    if (!this.isUnsafe && this.crate.isUser) this.error(span, message, { help: messages.unsafeHelp() });
  }

  variableOr(fallback: Type, sort: 'any' | 'int' | 'float'): Type {
    const variable = inferType(sort);
    this.fallbacks.push([variable, fallback]);
    return variable;
  }

  oblige(predicates: Predicate[], span: Span): void {
    for (const predicate of predicates) this.pending.push(newGoal(predicate, span));
  }

  /** Obliges `args` to meet the bounds of `def`. */
  require(def: GenericDef, args: readonly Type[], span: Span): void {
    const predicates: Predicate[] = [];
    this.solver.require(def, args, predicates);
    this.oblige(predicates, span);
  }

  normalize(type: Type, span: Span): Type {
    const predicates: Predicate[] = [];
    const normalized = this.solver.normalize(type, predicates);
    this.oblige(predicates, span);
    return normalized;
  }

  instantiate(type: Type, args: readonly Type[], span: Span): Type {
    return this.normalize(instantiate(type, args), span);
  }

  lower(type: ast.Type): Type {
    return this.normalize(lowerType(type, this.scope), type.span);
  }

  solvePending(): void {
    if (this.pending.length === 0) return;
    this.solver.spend(this.pending.length >> 4);
    this.pending = solve(
      this.solver,
      this.pending,
      (goal) => reportUnmetGoal(this, goal),
      this.noteFutureBound,
    );
  }

  private readonly noteFutureBound = ({ predicate, cause }: Goal<Span>): void => {
    if (predicate.kind !== 'trait' || (predicate.trait !== lang.send && predicate.trait !== lang.sync))
      return;
    const future = shallow(predicate.args[0]);
    if (future.kind === 'coroutine') this.futureBounds.push({ trait: predicate.trait, future, span: cause });
  };

  /** The top of a type, with all that can be inferred so far. */
  settle(type: Type): Type {
    if (shallow(type).kind === 'infer') this.solvePending();
    return shallow(type);
  }

  /** Like `settle`, where the checker cannot go on without knowing the type. */
  known(type: Type, span: Span): Type {
    if (!isUnknown(this.settle(type))) return shallow(type);
    this.reportUnknownType(span);
    this.solver.unify(type, ERROR);
    return ERROR;
  }

  reportUnknownType(span: Span, code?: RustcCode): void {
    if (!this.crate.mayLackTraits)
      this.error(span, messages.annotationsNeeded({}, code), { help: messages.annotationsHelp() });
  }

  demand(expected: Type, found: Type, span: Span): boolean {
    if (this.solver.unify(expected, found)) return true;
    reportMismatch(this, expected, found, span);
    return false;
  }

  /** Takes back the bindings and obligations of an attempt that gives null. */
  attempt<Result>(work: () => Result | null): Result | null {
    const { progress } = this.solver;
    const { length } = this.pending;
    const result = work();
    if (result === null) {
      this.solver.rollBack(progress);
      this.pending.length = length;
    }
    return result;
  }

  private readonly copyTypes = new Map<Type, boolean>();

  /** For types that are fully inferred. */
  isCopy(type: Type): boolean {
    const isCopy = this.copyTypes.get(type) ?? mayHold(this.solver, implementing(lang.copy, type));
    this.copyTypes.set(type, isCopy);
    return isCopy;
  }
}
