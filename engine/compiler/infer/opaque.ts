/** What an `impl Trait` or an `async fn`'s future stands for, which only its function's body can tell. */
import { fnSyntax } from '../resolve/definitions';
import { resolveMember, substitute } from '../types/instances';
import { declaredBounds } from '../types/predicates';
import { signatureOf } from '../types/signatures';
import { HAS_OPAQUE, instantiate, projectionType, type Type, type TypeOf } from '../types/type';
import { checkedBodyOf } from './body';

/** What an opaque type stands for, one level down. Null while its function is being checked. */
export function hiddenType(opaque: TypeOf<'opaque'>): Type | null {
  const { def, args } = opaque;
  if (def.owner.parent?.kind === 'trait') {
    const member = resolveMember(def.owner, def.owner.parent, args);
    if (member && member.def !== def.owner) {
      const actual = instantiate(signatureOf(member.def).result, member.args);
      return findCounterpart(opaque, instantiate(signatureOf(def.owner).result, args), actual);
    }
  }
  if (checkedBodyOf.isRunning(def.owner) || !fnSyntax(def.owner)?.body) return null;
  const hidden = checkedBodyOf(def.owner).hiddenTypes.get(def);
  return hidden ? instantiate(hidden, args) : null;
}

/** What stands in an impl's result where `opaque` stands in the trait's. */
function findCounterpart(opaque: TypeOf<'opaque'>, declared: Type, actual: Type): Type | null {
  if (!(declared.flags & HAS_OPAQUE)) return null;
  if (declared.kind !== 'opaque') {
    const { args } = substitute(actual, []);
    return declared.args.map((arg, index) => findCounterpart(opaque, arg, args[index])).find(Boolean) ?? null;
  }
  if (declared.def === opaque.def) return actual;
  for (const bound of declaredBounds(declared)) {
    if (bound.kind !== 'equals' || declared.def.owner !== opaque.def.owner) continue;
    const found = findCounterpart(
      opaque,
      bound.type,
      projectionType(bound.def, [actual, ...bound.args.slice(1)]),
    );
    if (found) return found;
  }
  return null;
}
