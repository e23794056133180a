/** The conversions that Rust makes without being asked. */
import type { Span } from '../../base/diagnostic';
import { hasAttribute } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import type { Expr } from '../typed/tree';
import { callSignature, declaredTailOf } from '../types/builtin';
import { identityArgs } from '../types/generics';
import { dynBounds, mapPredicate } from '../types/predicates';
import { isUnknown, isUnsized, shallow } from '../types/table';
import { traitFamily } from '../types/traits';
import {
  ERROR,
  fnPointerType,
  NEVER,
  pointerType,
  refType,
  sameHead,
  UNIT,
  type Type,
  type TypeOf,
} from '../types/type';
import { autoderef, autoref } from './autoderef';
import { borrowExpr, derefExpr, errorExpr } from './build';
import type { OpenClosure } from './closures';
import type { Context } from './context';
import { reportMismatch } from './failures';
import { mayBeUnsized } from './field-types';
import { messages } from './messages';

export function coerce(context: Context, expr: Expr, target: Type): Expr {
  const coerced = tryCoerce(context, expr, target);
  if (coerced) return coerced;
  reportMismatch(context, target, expr.type, valueSpanOf(expr));
  return errorExpr(expr.span);
}

/** The value of a block is its last expression, unless a macro wrote that. */
function valueSpanOf(expr: Expr): Span {
  const { file, start, end } = expr.span;
  const inner = expr.kind === 'block' ? expr.tail : null;
  return inner?.span.file === file && inner.span.start >= start && inner.span.end <= end
    ? valueSpanOf(inner)
    : expr.span;
}

/** Changes nothing if it gives null. */
export function tryCoerce(context: Context, expr: Expr, unresolved: Type): Expr | null {
  if (isUnknown(expr.type) && !isUnknown(unresolved)) context.solvePending();
  const source = shallow(expr.type);
  const target = shallow(unresolved);
  if (source.kind === 'never') {
    if (target.kind === 'never') return expr;
    if (isUnknown(target)) context.fallbacks.push([target, UNIT]);
    return { kind: 'neverToAny', operand: expr, type: target, span: expr.span };
  }
  return (
    context.attempt(() => convert(context, expr, source, target)) ??
    (unifyRevealing(context, source, target) ? expr : null)
  );
}

/** A function that calls itself knows what its own `impl Trait` stands for. */
function unifyRevealing({ solver, hiddenTypes, owner }: Context, source: Type, target: Type): boolean {
  function reveal(type: Type): Type {
    const hidden = type.kind === 'opaque' && hiddenTypes.get(type.def);
    return hidden && solver.unifyAll(type.args, identityArgs(owner)) ? hidden : type;
  }
  const isResult = source.kind === 'opaque' && shallow(hiddenTypes.get(source.def) ?? ERROR) === target;
  return (!isResult && solver.unify(source, target)) || solver.unify(reveal(source), reveal(target));
}

function convert(context: Context, expr: Expr, source: Type, target: Type): Expr | null {
  if (
    (source.kind === 'ref' || source.kind === 'pointer') &&
    (target.kind === 'ref' || target.kind === 'pointer')
  ) {
    if ((target.mutable && !source.mutable) || (source.kind === 'pointer' && target.kind === 'ref'))
      return null;
    return (
      context.attempt(() => unsize(context, expr, source, target)) ??
      convertPointer(context, expr, source, target)
    );
  }
  if (target.kind === 'fnPointer' && source.kind !== 'fnPointer') return reify(context, expr, target);
  const isUnsizing = source.kind === 'adt' && unsizesTarget(context, source, target, expr.span);
  return isUnsizing ? { kind: 'unsize', operand: expr, type: target, span: expr.span } : null;
}

/** Looks through `Pin` to a reference, or to one of the library's `#[smart_pointer]`s. */
function unsizesTarget(context: Context, from: Type, to: Type, span: Span): boolean {
  const isSameAdt = from.kind === 'adt' && to.kind === 'adt' && from.def === to.def;
  if (isSameAdt && from.def === lang.pin)
    return unsizesTarget(context, shallow(from.args[0]), shallow(to.args[0]), span);
  const points = isSameAdt
    ? hasAttribute(from.def, 'smart_pointer')
    : from.kind === 'ref' && to.kind === 'ref' && from.mutable === to.mutable;
  return points && unsizes(context, shallow(from.args[0]), shallow(to.args[0]), span);
}

type Pointer = TypeOf<'ref' | 'pointer'>;

function convertPointer(context: Context, expr: Expr, source: Pointer, target: Pointer): Expr | null {
  if (target.kind === 'pointer') {
    if (!context.solver.unify(source.args[0], target.args[0])) return null;
    if (source.kind === 'pointer' && source.mutable === target.mutable) return expr;
    const operand = source.kind === 'ref' ? autoref(context, derefExpr(expr), target.mutable) : expr;
    return { kind: 'cast', operand, type: target, span: expr.span };
  }
  for (const place of autoderef(context, derefExpr(expr))) {
    if (context.solver.unify(place.type, target.args[0])) return autoref(context, place, target.mutable);
  }
  return null;
}

/** An array becomes a slice, a sized type a `dyn`, and a struct follows its last field. */
function unsizes(context: Context, from: Type, to: Type, span: Span): boolean {
  const { solver } = context;
  if (from.kind === 'array' && to.kind === 'slice') return solver.unify(from.args[0], to.args[0]);
  if (from.kind === 'dyn' && to.kind === 'dyn' && isDynConversion(from, to)) {
    context.oblige(dynBounds(to, from), span);
    return true;
  }
  if (to.kind === 'dyn' && !isUnsized(from) && !isUnknown(from)) {
    context.oblige(
      dynBounds(to, from).map((bound) => mapPredicate(bound, (type) => context.normalize(type, span))),
      span,
    );
    return true;
  }
  if (from.kind !== 'adt' || to.kind !== 'adt' || from.def !== to.def || from.def.kind !== 'struct')
    return false;
  const tail = declaredTailOf(from.def);
  const index = tail.kind === 'param' ? tail.def.index : -1;
  const others = (type: Type): Type[] => type.args.filter((_, position) => position !== index);
  return (
    index >= 0 &&
    solver.unifyAll(others(from), others(to)) &&
    unsizes(context, shallow(from.args[index]), shallow(to.args[index]), span)
  );
}

/** To a supertrait, or with fewer auto traits. One may be gained only if it is a supertrait. */
function isDynConversion(from: TypeOf<'dyn'>, to: TypeOf<'dyn'>): boolean {
  const had = [...traitFamily(from.def), ...from.autoTraits];
  return !sameHead(from, to) && [to.def, ...to.autoTraits].every((trait) => had.includes(trait));
}

function unsize(context: Context, expr: Expr, source: Pointer, target: Pointer): Expr | null {
  const from = shallow(source.args[0]);
  // A derived `Debug` makes a `dyn` of each field. The last may be unsized, and then a reference to it is taken instead.
  const isDerived = context.owner.kind === 'fn' && context.owner.generated && context.owner.parent;
  if (
    isDerived &&
    shallow(target.args[0]).kind === 'dyn' &&
    from !== shallow(target.args[0]) &&
    mayBeUnsized(context, from)
  )
    return tryCoerce(context, borrowExpr(expr, false), target);
  if (!unsizes(context, from, shallow(target.args[0]), expr.span)) return null;
  const thin = (target.kind === 'ref' ? refType : pointerType)(from, target.mutable) as Pointer;
  const operand = convertPointer(context, expr, source, thin);
  return operand && { kind: 'unsize', operand, type: target, span: expr.span };
}

function asFnPointer(context: Context, type: Type, span: Span): Type | null {
  const signature = callSignature(shallow(type));
  return signature && context.normalize(fnPointerType(signature.params, signature.result), span);
}

function reify(context: Context, expr: Expr, target: Type): Expr | null {
  const { span } = expr;
  const pointer = asFnPointer(context, expr.type, span);
  if (!pointer || !context.solver.unify(pointer, target)) return null;
  const open = openClosureOf(context, shallow(expr.type));
  open?.afterCaptures.push(() => {
    if (open.expr.captures.length > 0) context.error(span, messages.capturingClosureAsPointer());
  });
  return { kind: 'reify', operand: expr, type: target, span };
}

/** A hint that a value can be made to match: the inside of `&[1, 2]` is not the slice that is expected of it. */
export function firmExpectation(expected: Type | null): Type | null {
  return expected && !isUnknown(expected) && !isUnsized(shallow(expected)) ? expected : null;
}

type Branch = { expr: Expr; store: (coerced: Expr) => void };

/** Brings the arms of a `match`, the elements of an array or the `break`s of a loop to one type. */
export class Merge {
  private type: Type | null;
  private readonly isFixed: boolean;
  private readonly branches: Branch[] = [];

  constructor(
    private readonly context: Context,
    readonly expected: Type | null,
  ) {
    this.type = firmExpectation(expected);
    this.isFixed = this.type !== null;
  }

  /** `store` gets the expression back, converted, when the merge is finished. */
  add(expr: Expr, store: Branch['store']): void {
    const { context } = this;
    if (shallow(expr.type).kind !== 'never') {
      if (!this.type) this.type = expr.type;
      else
        expr = tryCoerce(context, expr, this.type) ?? this.widenTo(expr) ?? coerce(context, expr, this.type);
    }
    this.branches.push({ expr, store });
  }

  /** Converts the earlier branches instead: to this one's type, or all to a function pointer. */
  private widenTo(expr: Expr): Expr | null {
    if (this.isFixed) return null;
    const { context } = this;
    const type = asFnPointer(context, expr.type, expr.span) ?? expr.type;
    const all = [...this.branches.map((branch) => branch.expr), expr];
    const converted = all.map((each) =>
      shallow(each.type).kind === 'never' ? each : tryCoerce(context, each, type),
    );
    if (converted.includes(null)) return null;
    this.branches.forEach((branch, index) => (branch.expr = converted[index] ?? branch.expr));
    this.type = type;
    return converted[converted.length - 1];
  }

  finish(): Type {
    const allDiverge = this.branches.every(({ expr }) => shallow(expr.type).kind === 'never');
    const type = allDiverge || !this.type ? NEVER : this.type;
    for (const { expr, store } of this.branches) {
      store(shallow(expr.type).kind === 'never' ? coerce(this.context, expr, type) : expr);
    }
    return this.branches.some(({ expr }) => expr.kind === 'error') ? ERROR : type;
  }
}

export function openClosureOf(context: Context, type: Type): OpenClosure | undefined {
  return type.kind === 'closure' ? context.closures.find(({ expr }) => expr.def === type.def) : undefined;
}
