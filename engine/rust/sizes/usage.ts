/** When each variable and temporary of a future's body is made, read, borrowed and moved, and where it awaits. */
import { childrenOf, forEachChild, somePattern, subpatternsOf } from '../walk';
import { calleeOf, displayName, writtenName } from '../lower/names';
import { isCopy, lang, substitute } from '../queries';
import type { Expr, ExprOf, Local, Pattern, Statement } from '../typed';
import type { Type, TypeOf } from '../types/type';

export interface Moment {
  /** Counts up in the order of the text. */
  time: number;
  /** The loops around it, and the arm taken of each `if` and `match` around it. */
  loops: readonly Expr[];
  arms: ReadonlyMap<Expr, number>;
}

export interface Usage {
  role: 'local' | 'temporary' | 'awaited';
  name: string | null;
  type: Type;
  declared: Moment;
  scopeEnd: number;
  writes: Moment[];
  reads: Moment[];
  borrows: Moment[];
  moves: Moment[];
}

type Access = 'writes' | 'reads' | 'borrows' | 'moves';

const CONSTANTS = new Set<Expr['kind']>([
  'integer',
  'float',
  'string',
  'bytes',
  'function',
  'const',
  'constParam',
]);
/** A borrow directly under these, in a `let`, makes its temporary last to the end of the block. */
const EXTENDING = new Set<Expr['kind']>(['construct', 'tuple', 'array', 'cast', 'unsize']);

/** rustc keeps such a value in flash, and not in a temporary. */
function isConstant(expr: Expr): boolean {
  if (expr.kind === 'borrow') return !expr.mutable && isConstant(expr.operand);
  if (!EXTENDING.has(expr.kind) && expr.kind !== 'deref') return CONSTANTS.has(expr.kind);
  return childrenOf(expr).every(isConstant);
}

export class UsageWalk {
  readonly usages: Usage[] = [];
  readonly awaits: Moment[] = [];
  private readonly locals = new Map<Local, Usage>();
  private here: Moment = { time: 0, loops: [], arms: new Map() };
  private scope: Usage[] = [];

  constructor(private readonly future: TypeOf<'coroutine'>) {
    this.scoped(() => this.value(future.def.body.value));
  }

  private now(): Moment {
    return (this.here = { ...this.here, time: this.here.time + 1 });
  }

  private typeOf({ type }: { type: Type }): Type {
    return substitute(type, this.future.args);
  }

  private declare(
    role: Usage['role'],
    name: string | null,
    typed: { type: Type },
    scope = this.scope,
  ): Usage {
    const declared = this.now();
    const accesses = { writes: [declared], reads: [], borrows: [], moves: [] };
    const usage = { role, name, type: this.typeOf(typed), declared, scopeEnd: Infinity, ...accesses };
    this.usages.push(usage);
    scope.push(usage);
    return usage;
  }

  private scoped(walk: () => void, within: Partial<Moment> = {}): void {
    const { scope, here } = this;
    this.scope = [];
    this.here = { ...here, ...within };
    walk();
    const { time } = this.now();
    for (const usage of this.scope) usage.scopeEnd = time;
    this.scope = scope;
    this.here = { ...here, time };
  }

  private arm(branch: Expr, index: number, walk: () => void): void {
    this.scoped(walk, { arms: new Map(this.here.arms).set(branch, index) });
  }

  /** `extended` is the scope that a temporary goes to if it is borrowed here. */
  private value(expr: Expr | null, extended?: Usage[]): void {
    if (!expr) return;
    switch (expr.kind) {
      case 'local':
      case 'field':
      case 'index':
      case 'deref':
        return this.place(expr, expr.kind === 'local' && !isCopy(this.typeOf(expr)) ? 'moves' : 'reads');
      case 'borrow':
        return isConstant(expr) ? undefined : this.place(expr.operand, 'borrows', extended);
      case 'assign':
        this.value(expr.value);
        return this.place(expr.target, 'writes');
      case 'await':
        return this.await(expr);
      case 'block':
        return this.scoped(() => {
          for (const statement of expr.statements) this.statement(statement);
          this.value(expr.tail, extended);
        });
      case 'if':
        return this.if(expr);
      case 'let':
        this.scrutinize(expr.value, [expr.pattern]);
        return this.bind(expr.pattern);
      case 'match':
        return this.match(expr);
      case 'loop':
        return this.scoped(() => this.value(expr.body), { loops: [...this.here.loops, expr] });
      default:
        return this.operands(expr, EXTENDING.has(expr.kind) ? extended : undefined);
    }
  }

  /** Each operand waits in a temporary while the later ones are worked out. */
  private operands(expr: Expr, extended?: Usage[]): void {
    const waiting: Usage[] = [];
    forEachChild(expr, (operand) => {
      this.value(operand, extended);
      if (!isConstant(operand)) waiting.push(this.declare('temporary', null, operand));
    });
    for (const { moves } of waiting) moves.push(this.now());
  }

  private place(expr: Expr, access: Access, extended?: Usage[]): void {
    if (expr.kind === 'local') return void this.locals.get(expr.local)?.[access].push(this.now());
    if (expr.kind === 'deref') return this.value(expr.operand, extended);
    if (expr.kind === 'index') this.value(expr.index);
    if (expr.kind === 'field' || expr.kind === 'index')
      return this.place(expr.base, access === 'borrows' ? access : 'reads', extended);
    if (expr.kind === 'upvar' || expr.kind === 'static') return;
    this.value(expr, extended);
    this.declare('temporary', null, expr, extended)[access].push(this.now());
  }

  private await({ future }: ExprOf<'await'>): void {
    this.value(future);
    const made =
      future.kind === 'call' && calleeOf(future)?.parent === lang.intoFuture ? future.args[0] : future;
    const maker = calleeOf(made);
    this.scoped(() => {
      this.declare('awaited', maker && displayName(maker), future).borrows.push(this.now());
      this.awaits.push(this.now());
    });
  }

  private statement(statement: Statement): void {
    if (statement.kind === 'expr') return this.scoped(() => this.value(statement.expr));
    const { pattern, value, otherwise } = statement;
    const block = this.scope;
    if (value) this.scoped(() => this.scrutinize(value, [pattern], block));
    if (otherwise) this.arm(otherwise, 0, () => this.value(otherwise));
    this.bind(pattern, value !== null);
  }

  private if(expr: ExprOf<'if'>): void {
    const { condition, consequent, alternative } = expr;
    this.scoped(() => {
      this.value(condition);
      this.arm(expr, 0, () => this.value(consequent));
    });
    this.arm(expr, 1, () => this.value(alternative));
  }

  private match(expr: ExprOf<'match'>): void {
    this.scrutinize(
      expr.scrutinee,
      expr.arms.map(({ pattern }) => pattern),
    );
    expr.arms.forEach(({ pattern, guard, body }, index) =>
      this.arm(expr, index, () => {
        this.bind(pattern);
        this.value(guard);
        this.value(body);
      }),
    );
  }

  private scrutinize(expr: Expr, patterns: Pattern[], extended?: Usage[]): void {
    const binds = (test: (binding: Pattern & { kind: 'binding' }) => boolean): boolean =>
      patterns.some((pattern) => somePattern(pattern, (part) => part.kind === 'binding' && test(part)));
    const isPointer = expr.type.kind === 'ref';
    if (!isPointer && binds(({ mode }) => mode !== 'value')) return this.place(expr, 'borrows', extended);
    if (patterns[0]?.kind === 'binding') return this.value(expr, extended);
    this.place(expr, binds((binding) => !isCopy(this.typeOf(binding))) ? 'moves' : 'reads');
  }

  private bind(pattern: Pattern, hasValue = true): void {
    if (pattern.kind === 'binding' && !this.locals.has(pattern.local)) {
      const name = writtenName(pattern.local);
      const usage = this.declare(name === null ? 'temporary' : 'local', name, pattern.local);
      if (!hasValue) usage.writes = [];
      this.locals.set(pattern.local, usage);
    }
    for (const part of subpatternsOf(pattern)) this.bind(part, hasValue);
  }
}
