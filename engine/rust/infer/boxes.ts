/** `*boxed` can be moved out of, unlike any other overloaded `*`. */
import { membersOf } from '../resolve/declare';
import { pathOf, type FnDef } from '../resolve/definitions';
import type { Expr } from '../typed';
import { inherentImpls } from '../types/impls';
import { isUnsized } from '../types/table';
import { functionExpr } from './build';
import type { Context } from './context';
import { messages } from './messages';
import { forEachUse } from './uses';

/** The `boxed` of `*boxed`. */
function boxUnder(place: Expr): Expr | null {
  const call = place.kind === 'deref' ? place.operand : null;
  if (call?.kind !== 'call' || call.callee.type.kind !== 'fnItem') return null;
  const [borrow] = call.args;
  if (!/^deref(_mut)?$/.test(call.callee.type.def.name) || borrow?.kind !== 'borrow') return null;
  const { type } = borrow.operand;
  return type.kind === 'adt' && pathOf(type.def) === 'std::boxed::Box' ? borrow.operand : null;
}

function liesInBox(place: Expr): boolean {
  return boxUnder(place) !== null || (place.kind === 'field' && liesInBox(place.base));
}

/** Turns each such move into a call that uses up the box. The types must be final. */
export function unboxMoves(context: Context, body: Expr): void {
  const moves: Expr[] = [];
  forEachUse(context, body, (place, access) => {
    if (access === 'move' && liesInBox(place)) moves.push(place);
  });
  for (const place of moves) {
    const boxed = boxUnder(place);
    if (!boxed || isUnsized(place.type)) {
      context.unsupported(place.span, messages.partOfBox(), { help: messages.partOfBoxHelp() });
      continue;
    }
    const [unbox] = inherentImpls(boxed.type).flatMap((impl) => membersOf(impl).values.get('unbox') ?? []);
    const callee = functionExpr(unbox as FnDef, [place.type], place.span);
    Object.assign(place, { kind: 'call', callee, args: [boxed] });
  }
}
