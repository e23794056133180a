/** Which traits a `dyn` can be made of. */
import { membersOf } from '../resolve/declare';
import { fnSyntax, type MemberDef, type TraitDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { identityArgs } from '../types/generics';
import { environmentOf, impliedBy } from '../types/predicates';
import { signatureOf } from '../types/signatures';
import { traitFamily } from '../types/traits';
import { HAS_OPAQUE, type Type } from '../types/type';
import { determines } from './bounds';

function fitsVtable(def: MemberDef, self: Type): boolean {
  if (def.kind === 'const') return false;
  const isSizedOnly = environmentOf(def).some(
    (bound) => bound.kind === 'trait' && bound.trait === lang.sized && bound.args[0] === self,
  );
  if (isSizedOnly) return true;
  if (def.generics.params.length > def.generics.parentCount) return false;
  if (def.kind === 'alias') return true;
  const { params, result } = signatureOf(def);
  const namesSelf = [...params.slice(1), result].some((type) => determines(type, self));
  return fnSyntax(def)?.hasSelf === true && !namesSelf && !(result.flags & HAS_OPAQUE);
}

/** The name of the supertrait or member that rules a `dyn` out, or false. Of the library's members, only an `async fn` does. */
export const dynObstacleOf = memoize((principal: TraitDef): string | false => {
  const [self] = identityArgs(principal);
  if (principal === lang.sized) return principal.name;
  for (const bound of impliedBy(principal)) {
    if (bound.kind !== 'trait' || bound.args[0] !== self) continue;
    if (bound.trait === lang.sized || bound.args.slice(1).some((arg) => determines(arg, self)))
      return bound.trait.name;
  }
  for (const trait of traitFamily(principal)) {
    const { types, values } = membersOf(trait);
    const obstacle = [...types.values(), ...values.values()]
      .filter((def) => trait.crate.isUser || (def.kind === 'fn' && def.isAsync))
      .find((def) => !fitsVtable(def, identityArgs(trait)[0]));
    if (obstacle) return obstacle.name;
  }
  return false;
});
