import { COSTS } from '../../cpu/costs';
import { USER_FILE, type Span } from '../../text/diagnostic';
import type { Expr, Label as SourceLabel, Local } from '../typed';
import { HAS_OPAQUE, HAS_PARAM, HAS_PROJECTION, type Type } from '../types/type';
import { Op, type Computation, type Slot } from '../vm/instructions';
import type { ResumePoint } from '../vm/program';
import { mayLeadToPrimitive } from '../vm/primitives/kinds';
import { Builder, type Label } from './builder';
import { substituterFor } from './cached';
import type { Image } from './image';
import type { Layouts } from './layout';
import type { Linker } from './linker';
import type { Place } from './places';
import { Scopes, type Variable } from './scopes';

/** Where a `break`, `continue` or `return` goes. */
export interface Target {
  /** How many scopes are open there. */
  depth: number;
  result: Slot;
  label: Label;
  /** Where `continue` goes. */
  again?: Label;
}

/** An await of the future that is being lowered. */
export interface Suspension {
  resume: Label;
  cancel: Label;
  describe: () => ResumePoint;
}

/** What is being lowered: one body, with its generic arguments, in a function of its own or inlined into another. */
export class Context {
  readonly code: Builder;
  readonly scopes: Scopes;
  readonly layouts: Layouts;
  readonly image: Image;
  readonly inlineDepth: number;
  private readonly substitute: (type: Type) => Type;

  readonly locals = new Map<Local, Place>();
  upvars: Place[] = [];
  readonly targets = new Map<SourceLabel | 'return', Target>();
  /** The temporaries that a `let` keeps alive, made before their values are. */
  readonly extended = new Map<Expr, Variable>();
  /** Not null in a future's body. */
  suspensions: Suspension[] | null = null;
  /** In the initialiser of a const or static, whatever is borrowed lives for good. */
  isInitializer = false;
  /** The statement that is being lowered. What a macro makes of it has the same span, and is no new step. */
  statement: Span | null = null;

  constructor(
    readonly linker: Linker,
    readonly args: readonly Type[] = [],
    /** Whether people step through it. */
    readonly isUser = false,
    readonly caller: Context | null = null,
    /** What it is a body of, to tell recursion by. */
    readonly owner: object | null = null,
  ) {
    this.code = caller?.code ?? new Builder();
    this.scopes = caller?.scopes ?? new Scopes(this);
    this.substitute = substituterFor(args);
    this.layouts = linker.layouts;
    this.image = linker.image;
    this.inlineDepth = caller ? caller.inlineDepth + 1 : 0;
  }

  concrete(type: Type): Type {
    return type.flags & (HAS_PARAM | HAS_PROJECTION | HAS_OPAQUE) ? this.substitute(type) : type;
  }

  typeOf(node: { type: Type }): Type {
    return this.concrete(node.type);
  }

  sizeOf(type: Type): number {
    return this.layouts.sizeOf(type);
  }

  allocate(type: Type): Slot {
    return this.code.allocate(this.sizeOf(type));
  }

  /** Says that what is emitted next comes from `span`, if that is the user's. */
  locate(span: Span): void {
    if (!this.isUser || span.file !== USER_FILE) return;
    const { code, linker } = this;
    const line = linker.lineOf(span);
    linker.blame = span;
    code.isUser = true;
    if (code.site.line !== line || code.site.call !== null)
      code.site = { line, call: null, frame: code.frame, locals: this.scopes.snapshot(mayLeadToPrimitive) };
  }

  /** Starts a statement of the user's, with the step boundary before it. */
  beginStatement(span: Span): void {
    const { statement } = this;
    if (!this.isUser || span.file !== USER_FILE) return;
    if (statement?.start === span.start && statement.end === span.end) return;
    this.statement = span;
    this.locate(span);
    this.code.emit(Op.Step, 0, 0, 0, this.linker.lineOf(span));
  }

  compute(computation: Computation, a: Slot, b: Slot, c: Slot = 0, cost = COSTS.computation): void {
    this.code.emit(Op.Compute, a, b, c, this.linker.assembler.computations.push(computation) - 1).cost = cost;
  }

  panic(message: Slot): void {
    this.code.emit(Op.TextBegin);
    this.code.emit(Op.TextWrite, 0, message);
    this.code.emit(Op.TextPanic);
  }
}
