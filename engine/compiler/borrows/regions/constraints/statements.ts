/** Checks the types of one body's statements again, this time for their lifetimes. */

import type { Span } from '../../../../base/diagnostic';
import {
  closureOf,
  RETURN_PLACE,
  type Body,
  type Local,
  type Operand,
  type Place,
  type Rvalue,
  type Statement,
  type StatementOf,
  type Terminator,
} from '../../../mir/body';
import type { AdtDef, ConstDef, FnDef } from '../../../resolve/definitions';
import { assocTypeOf, lang } from '../../../resolve/lang';
import type { Annotation, ClosureDef } from '../../../typed/tree';
import { callKindOf } from '../../../types/builtin';
import { projectionType, type Type } from '../../../types/type';
import { boundLifetimesOf, boundsMentionLifetimes, clausesOf } from '../declared/clauses';
import { impliedBoundsOf, mayBorrow, ownRequirements } from '../declared/implied';
import { applying } from '../declared/lower';
import { fieldTypesOf, inputsOf, lifetimesOf, outputOf, typeOfValue } from '../declared/signatures';
import { NONE, openBinder, plain, regionType, STATIC, type RegionType } from '../declared/types';
import { COVARIANT, INVARIANT } from '../declared/variance';
import type { Category, Region } from '../result';
import { annotatedType, applyPath } from './annotations';
import { earlyArguments, settleSignature } from './callables';
import { cast, reify, store, unsize } from './coercions';
import { usedByDrop } from './drop-check';
import { boundType, projectedType } from './places';
import type { Prover } from './prover';
import { hasLifetimes, isAsyncClosure } from './relations';
import { returnSpan } from './returns';

/** A body whose types have their regions. */
export interface TypedBody {
  body: Body;
  /** How many closures deep it is. */
  depth: number;
  locals: RegionType[];
  /** The region of each reference that a statement makes. */
  loans: Map<Statement, Region>;
  /** For each local that is dropped, the types whose lifetimes the drop may use. */
  drops: Map<Local, RegionType[]>;
}

/** The closures, coroutines and `const` blocks that have been met, each with its type. */
export type InnerBodies = Map<ClosureDef | ConstDef, { type: RegionType; depth: number }>;

/** `given` are the types of the result and the arguments. */
export function checkStatements(
  prover: Prover,
  body: Body,
  given: RegionType[],
  inner: InnerBodies,
): TypedBody {
  const checker = new StatementChecker(prover, body, given, inner);
  checker.run();
  checker.settle();
  const { locals, loans } = checker;
  const drops = new Map([...checker.dropped].map((local) => [local, usedByDrop(prover, locals[local])]));
  prover.flush();
  return { body, depth: prover.depth, locals, loans, drops };
}

class StatementChecker {
  readonly locals: RegionType[];
  readonly loans = new Map<Statement, Region>();
  readonly dropped = new Set<Local>();
  /** What decides the types that are still waiting at the end: closures' own signatures, and then functions'. */
  private readonly lastResorts: (() => void)[] = [];

  constructor(
    private readonly prover: Prover,
    private readonly body: Body,
    given: RegionType[],
    private readonly inner: InnerBodies,
    /** A promoted constant is checked as a part of the body that it came from. */
    private readonly outer: StatementChecker | null = null,
  ) {
    this.locals = body.locals.map(({ type }, local) => given[local] ?? prover.fresh(type));
  }

  run(): void {
    const { prover, body, locals } = this;
    body.locals.forEach(({ kind, variable }, local) => {
      if (kind !== 'variable' || !variable?.annotation) return;
      const { pattern } = variable.annotation;
      const whole = annotatedType(prover, variable.annotation, pattern.type);
      prover.relate(locals[local], boundType(prover, pattern, whole, variable), INVARIANT);
    });
    for (const { statements, terminator } of body.blocks) {
      for (const statement of statements) this.statement(statement);
      this.terminator(terminator);
    }
  }

  settle(): void {
    for (const decide of this.lastResorts) {
      decide();
      this.prover.flush();
    }
  }

  private atLastResort(decide: () => void): void {
    const { prover } = this;
    const { cause } = prover;
    (this.outer ?? this).lastResorts.push(() => {
      prover.cause = cause;
      decide();
    });
  }

  private statement(statement: Statement): void {
    if (statement.kind === 'assign') this.assign(statement);
    else if (statement.kind === 'call') this.call(statement);
    else if (statement.kind === 'fakeUse' && statement.annotation) {
      const { place, annotation } = statement;
      store(this.prover, this.place(place), annotatedType(this.prover, annotation, place.type));
    } else if (statement.kind === 'drop' && statement.place.projection.length === 0) {
      if (this.locals[statement.place.local].hasRegions) this.dropped.add(statement.place.local);
    }
    this.prover.flush();
  }

  private terminator(terminator: Terminator): void {
    if (terminator.kind !== 'await' || !hasLifetimes(terminator.destination.type)) return;
    const { destination, span } = terminator;
    const future = this.locals[terminator.future];
    const output = projectionType(assocTypeOf(lang.future, 'Output'), [future.erased]);
    this.prover.blame('other', span);
    this.storeIn(destination, this.prover.normalize(regionType(output, NONE, [future])), span);
    this.prover.flush();
  }

  private place({ local, projection, type }: Place): RegionType {
    if (!hasLifetimes(type)) return plain(type);
    let current = this.locals[local];
    for (const step of projection) current = projectedType(this.prover, current, step);
    return current;
  }

  /** `isCallee`: a function's bounds are left for the call to prove, once it has its arguments. */
  private operand(operand: Operand, isCallee = false): RegionType {
    if (operand.kind !== 'constant') return this.place(operand.place);
    const { prover } = this;
    const { value, type: erased, path } = operand;
    if (value.kind === 'item' && value.def.type) return this.constant(value.def, value.args, operand);
    if (value.kind === 'static') {
      const type = prover.normalize(typeOfValue(value.def));
      return regionType(erased, erased.kind === 'ref' ? [STATIC] : NONE, [type]);
    }
    const type = prover.fresh(erased);
    if (value.kind === 'item' && value.def.value?.kind === 'const') this.meet(value.def, type);
    if (value.kind === 'promoted' && hasLifetimes(erased.args[0]))
      new StatementChecker(prover, value.body, [type.args[0]], this.inner, this.outer ?? this).run();
    if (erased.kind !== 'fnItem') return type;
    applyPath(prover, path, erased.def, type);
    if (!isCallee) this.proveBounds(erased.def, type, operand.span);
    return type;
  }

  private constant(
    def: ConstDef,
    erased: readonly Type[],
    operand: Operand & { kind: 'constant' },
  ): RegionType {
    const { prover } = this;
    const lifetimes = lifetimesOf(def);
    const regions = lifetimes.map(() => prover.newRegion());
    const substitution = { lifetimes, regions, args: erased.map((arg) => prover.fresh(arg)) };
    applyPath(prover, operand.path, def, substitution);
    prover.blame('bound', operand.span);
    prover.proveAll(clausesOf(def), substitution);
    return prover.instantiate(typeOfValue(def), substitution);
  }

  private proveBounds(def: FnDef, type: RegionType, span: Span): void {
    this.prover.blame('bound', span);
    this.prover.proveAll(clausesOf(def), earlyArguments(def, type));
  }

  /** A guard with alternatives is built once for each, so one body may be met again. */
  private meet(def: ClosureDef | ConstDef, type: RegionType): void {
    const known = this.inner.get(def);
    if (known) this.prover.relate(type, known.type, INVARIANT);
    else this.inner.set(def, { type, depth: this.prover.depth + 1 });
  }

  /** An async function moves its arguments into a coroutine, which binds them again before the user's code begins. */
  private isMadeUp(span: Span): boolean {
    const { owner } = this.body;
    const closure = closureOf(this.body);
    if (!closure) return owner.kind === 'fn' && owner.isAsync;
    const takesArguments = closure.isLent || (closure.kind === 'coroutine' && closure.span === owner.span);
    return takesArguments ? span.end <= closure.body.value.span.start : isAsyncClosure(closure);
  }

  private categoryOf({ local, projection }: Place, span: Span): Category {
    const { def, locals } = this.body;
    if (this.outer || this.isMadeUp(span)) return 'internal';
    if (projection.length > 0) return 'assignment';
    if (local === RETURN_PLACE) return def.kind === 'const' || def.kind === 'static' ? 'static' : 'return';
    const { kind, variable } = locals[local];
    return kind === 'variable' && !variable?.name.startsWith('#') ? 'assignment' : 'other';
  }

  private storeIn(place: Place, value: RegionType, span: Span, annotation?: Annotation): void {
    const { prover } = this;
    if (annotation) {
      const written = annotatedType(prover, annotation, place.type);
      store(prover, value, written);
      value = written;
    }
    if (!value.hasRegions) return;
    const category = this.categoryOf(place, span);
    prover.blame(category, category === 'return' ? returnSpan(this.body, span) : span);
    store(prover, value, this.place(place));
  }

  private assign(statement: StatementOf<'assign'>): void {
    const { place, value, span, annotation } = statement;
    this.prover.blame('other', span);
    const type =
      value.kind === 'borrow' ? this.borrow(statement, value) : this.rvalue(value, place.type, span);
    if (type) this.storeIn(place, type, span, annotation);
  }

  /** What is borrowed through a reference cannot be lent for longer than that reference lasts. */
  private borrow(
    statement: StatementOf<'assign'>,
    { borrow, place }: Rvalue & { kind: 'borrow' },
  ): RegionType {
    const { prover } = this;
    const { type: erased } = statement.place;
    if (erased.kind !== 'ref') return regionType(erased, NONE, [this.place(place)]);
    const region = prover.newRegion();
    let type = this.locals[place.local];
    let lenders: RegionType[] = [];
    for (const step of place.projection) {
      const { erased: base } = type;
      if (step.kind === 'deref' && base.kind === 'pointer') lenders = [];
      // A shared reference can be copied out, so those that lead to it do not matter.
      if (step.kind === 'deref' && base.kind === 'ref') lenders = base.mutable ? [...lenders, type] : [type];
      type = projectedType(prover, type, step);
    }
    if (borrow !== 'fake') {
      this.loans.set(statement, region);
      for (const { regions } of lenders) prover.relateRegions(regions[0], region, COVARIANT);
    }
    return regionType(erased, [region], [type]);
  }

  /** Null where there is nothing to store. */
  private rvalue(value: Rvalue, erased: Type, span: Span): RegionType | null {
    const { prover } = this;
    if (value.kind === 'aggregate') return this.aggregate(value, erased, span);
    if (value.kind === 'unary' || !('operand' in value)) return null;
    const source = this.operand(value.operand);
    if (value.kind === 'use') return source;
    const type = prover.fresh(erased);
    prover.blame(value.kind === 'repeat' ? 'other' : 'cast', span);
    if (value.kind === 'repeat') store(prover, source, type.args[0]);
    else if (value.kind === 'unsize') unsize(prover, source, type);
    else if (value.kind === 'cast') cast(prover, source, type);
    else {
      prover.whenKnown(type, () => reify(prover, source, type));
      if (type.waiting) this.atLastResort(() => type.waiting && reify(prover, source, type));
    }
    return type;
  }

  private aggregate(value: Rvalue & { kind: 'aggregate' }, erased: Type, span: Span): RegionType | null {
    const { prover } = this;
    const isLent = erased.kind === 'coroutine' && erased.def.isLent;
    const type = isLent
      ? prover.freshClosure(erased, erased.def, this.locals[RETURN_PLACE].args[0])
      : prover.fresh(erased);
    const fields = value.fields.map((field) => this.operand(field));
    prover.blame(this.isMadeUp(span) ? 'internal' : 'other', span);
    if (erased.kind === 'adt') this.construct(erased.def, type, value, fields);
    else
      fields.forEach((field, index) => store(prover, field, type.args[erased.kind === 'array' ? 0 : index]));
    if (erased.kind === 'closure' || erased.kind === 'coroutine') this.meet(erased.def, type);
    if (erased.kind === 'closure') {
      if (erased.def.written?.expectation === 'none') settleSignature(prover, type);
      else this.atLastResort(() => settleSignature(prover, type));
    }
    return isLent ? null : type;
  }

  private construct(
    adt: AdtDef,
    type: RegionType,
    value: Rvalue & { kind: 'aggregate' },
    fields: RegionType[],
  ): void {
    const { prover } = this;
    const substitution = applying(adt, type);
    applyPath(prover, value.path, adt, type);
    fields.forEach((field, index) => {
      if (!field.hasRegions) return;
      const declared = adt.isUnion
        ? fieldTypesOf(adt.variants[0])[value.variant]
        : fieldTypesOf(adt.variants[value.variant])[index];
      store(prover, field, prover.instantiate(declared, substitution));
    });
    if (!mayBorrow(type) && !boundsMentionLifetimes(adt)) return;
    prover.blame('bound', prover.cause.span);
    prover.proveAll(clausesOf(adt), substitution);
    for (const clause of ownRequirements(type)) prover.prove(clause);
  }

  private call(statement: StatementOf<'call'>): void {
    const { prover } = this;
    const { span, destination, annotation } = statement;
    prover.blame('other', span);
    const callee = this.operand(statement.callee, true);
    const args = statement.args.map((arg) => this.operand(arg));
    prover.blame('callArgument', span);
    const pass = (params: readonly RegionType[]): void =>
      args.forEach((arg, index) => store(prover, arg, params[index]));
    const { erased } = callee;
    if (erased.kind !== 'fnItem') {
      const callPointer = (): void => {
        const regions = callee.binder.map(() => prover.newRegion());
        const parts = openBinder(callee, regions).args.map((part) => prover.normalize(part));
        pass(parts);
        this.storeIn(destination, parts[parts.length - 1], span, annotation);
      };
      return prover.whenKnown(callee, callPointer, true);
    }
    const { def } = erased;
    const isMoot =
      !mayBorrow(callee) && !args.some((arg) => arg.hasRegions) && !hasLifetimes(destination.type);
    if (isMoot && !boundsMentionLifetimes(def)) return;

    const { early, late } = boundLifetimesOf(def);
    const regions = [...callee.regions, ...late.map(() => prover.newRegion())];
    const substitution = { lifetimes: [...early, ...late], regions, args: callee.args };
    pass(inputsOf(def).params.map((param) => prover.instantiate(param, substitution)));
    if (statement.callee.kind === 'constant') this.proveBounds(def, callee, span);
    prover.blame('other', span);
    prover.proveAll(impliedBoundsOf(def), substitution);
    const result = prover.instantiate(outputOf(def).result, substitution);
    if (borrowsClosure(def, callee)) prover.relateRegions(args[0].regions[0], result.regions[0], COVARIANT);
    this.storeIn(destination, result, span, annotation);
  }
}

/** The future of an async closure borrows the closure, unless the call uses that up. */
function borrowsClosure({ parent }: FnDef, { args: [self] }: RegionType): boolean {
  if (parent?.kind !== 'trait' || self.erased.kind !== 'closure' || !isAsyncClosure(self.erased.def))
    return false;
  const kind = callKindOf(parent);
  return (kind === 'fn' || kind === 'fnMut') && self.erased.def.captures.length > 0;
}
