/** Dereferences through references and `Deref`, and turns such places mutable when they are written to. */
import type { TraitDef } from '../resolve/definitions';
import { isBox, lang, methodOf } from '../resolve/lang';
import type { Expr } from '../typed/tree';
import { mayHold } from '../types/goals';
import { implementing } from '../types/predicates';
import { shallow } from '../types/table';
import { refType, sliceType, type Type } from '../types/type';
import { borrowExpr, callExpr, derefExpr, functionExpr } from './build';
import type { Context } from './context';
import { isPlace } from '../typed/walk';

const MOST_STEPS = 32;

/** For the `deref` of each call to `Deref` or `Index`, the trait that a write goes through. */
const mutableCounterparts = new WeakMap<Expr, { trait: TraitDef; method: string }>();

export function derefOnce(context: Context, operand: Expr): Expr | null {
  const type = shallow(operand.type);
  if (type.kind === 'ref' || isBox(type)) return derefExpr(operand);
  const mayOverload =
    type.kind === 'adt' || type.kind === 'param' || type.kind === 'opaque' || type.kind === 'projection';
  if (!mayOverload || !mayHold(context.solver, implementing(lang.deref, type))) return null;
  const place = derefExpr(
    callExpr(context, methodOf(lang.deref, 'deref'), [type], [borrowExpr(operand, false)], operand.span),
  );
  mutableCounterparts.set(place, { trait: lang.derefMut, method: 'deref_mut' });
  return place;
}

/** The expression itself, and then what each further `*` makes of it. */
export function* autoderef(context: Context, expr: Expr): Generator<Expr> {
  let step: Expr | null = expr;
  for (let count = 0; step && count < MOST_STEPS; count++) {
    yield step;
    step = derefOnce(context, step);
  }
}

export function overloadedIndex(
  context: Context,
  base: Expr,
  indexType: Type,
  index: () => Expr,
  span: Expr['span'],
): Expr {
  const call = callExpr(
    context,
    methodOf(lang.index, 'index'),
    [base.type, indexType],
    [borrowExpr(base, false)],
    span,
  );
  call.args.push(index());
  const place = derefExpr(call);
  mutableCounterparts.set(place, { trait: lang.indexMut, method: 'index_mut' });
  return place;
}

/** An array as the slice of all its elements. */
export function asSlice(array: Expr): Expr {
  const type = refType(sliceType(shallow(array.type).args[0]), false);
  return derefExpr({ kind: 'unsize', operand: borrowExpr(array, false), type, span: array.span });
}

/** Whether a lack of `DerefMut` or `IndexMut` is Rust's, and not a gap in the playground's library. */
function onlyLends(type: Type): boolean {
  if (type.kind !== 'adt')
    return type.kind === 'param' || type.kind === 'opaque' || type.kind === 'projection';
  return (
    !type.def.crate.isLibrary || /^(Rc|Arc|Ref|Pin|Cow|Lazy\w+|\w+ReadGuard|\w+Map)$/.test(type.def.name)
  );
}

/** Makes every overloaded step on the way to `place` the mutable one. */
export function makeMutable(context: Context, place: Expr): void {
  if (place.kind === 'field' || place.kind === 'index') return makeMutable(context, place.base);
  if (place.kind !== 'deref') return;
  const { operand } = place;
  const counterpart = mutableCounterparts.get(place);
  if (counterpart && operand.kind === 'call') {
    mutableCounterparts.delete(place);
    const { args } = operand.callee.type;
    const predicate = implementing(counterpart.trait, ...args);
    // As in rustc, it is the borrow checker that refuses a write through an `Rc`.
    if (onlyLends(shallow(args[0])) && !mayHold(context.solver, predicate)) return;
    context.oblige([predicate], place.span);
    operand.callee = functionExpr(methodOf(counterpart.trait, counterpart.method), args, operand.span);
    operand.type = refType(place.type, true);
    makeBorrowMutable(context, operand.args[0]);
  } else if (operand.kind === 'unsize' && operand.operand.kind === 'borrow' && !operand.operand.written) {
    operand.type = refType(place.type, true);
    makeBorrowMutable(context, operand.operand);
  } else if (shallow(operand.type).kind === 'ref' || isBox(shallow(operand.type))) {
    makeMutable(context, operand);
  }
}

function makeBorrowMutable(context: Context, borrow: Expr): void {
  if (borrow.kind !== 'borrow') return;
  borrow.mutable = true;
  borrow.type = refType(borrow.operand.type, true);
  makeMutable(context, borrow.operand);
}

export function autoref(context: Context, place: Expr, mutable: boolean): Expr {
  // An overloaded `*` is kept, since a `let` extends the life of a temporary through it.
  const isOverloaded = mutableCounterparts.has(place);
  if (mutable) makeMutable(context, place);
  if (place.kind === 'deref' && !isOverloaded && !isPlace(place.operand)) {
    // Borrowing again what a temporary reference points at gives that same reference.
    const type = shallow(place.operand.type);
    if (type.kind === 'ref' && type.mutable === mutable) return place.operand;
  }
  return borrowExpr(place, mutable);
}
