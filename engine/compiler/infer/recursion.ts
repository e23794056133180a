/** Refuses a function whose result would have to hold itself, as that of a recursive `async fn` does. */
import { hasAttribute, type FnDef, type OpaqueDef } from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import { signatureOf } from '../types/signatures';
import { HAS_OPAQUE, type Type } from '../types/type';
import { checkedBodyOf } from './body';
import { messages } from './messages';
import { forEachExpr } from '../typed/walk';

/** The user's own opaque types that a value holds. A future holds what it awaits. */
function heldIn(type: Type, found: Set<OpaqueDef>, seen = new Set<Type>()): Set<OpaqueDef> {
  if (seen.has(type) || type.kind === 'ref' || type.kind === 'pointer' || type.kind === 'fnItem')
    return found;
  if (type.kind === 'adt' && hasAttribute(type.def, 'smart_pointer')) return found;
  seen.add(type);
  if (type.kind === 'opaque' && type.def.crate.isUser && !type.def.owner.generated) found.add(type.def);
  if (type.kind === 'closure' || type.kind === 'coroutine') {
    for (const capture of type.def.captures) heldIn(capture.type, found, seen);
    forEachExpr(
      type.def.body.value,
      (expr) => expr.kind === 'await' && heldIn(expr.future.type, found, seen),
    );
  }
  for (const arg of type.args) heldIn(arg, found, seen);
  return found;
}

const heldBy = memoize(({ owner }: OpaqueDef): Set<OpaqueDef> => {
  const found = new Set<OpaqueDef>();
  if (owner.parent?.kind === 'trait') return found;
  for (const hidden of checkedBodyOf(owner).hiddenTypes.values()) heldIn(hidden, found);
  return found;
});

export function checkRecursion(def: FnDef): void {
  const { result } = signatureOf(def);
  if (!(result.flags & HAS_OPAQUE)) return;
  const reached = new Set([...heldIn(result, new Set())].flatMap((opaque) => [...heldBy(opaque)]));
  for (const opaque of reached) {
    if (opaque.owner === def) {
      return def.crate.error(
        def.span,
        messages.recursiveFuture({ name: def.name }, def.isAsync ? 'E0733' : 'E0720'),
        {
          help: messages.recursiveFutureHelp(),
        },
      );
    }
    for (const next of heldBy(opaque)) reached.add(next);
  }
}
