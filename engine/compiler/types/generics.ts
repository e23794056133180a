/** The types that stand for an item's own parameters, and for what its result hides. */
import type { FnDef, GenericDef, OpaqueDef } from '../resolve/definitions';
import { freshId } from '../resolve/ids';
import { memoize } from '../resolve/memoize';
import type * as ast from '../syntax/ast';
import { paramType, type Type } from './type';

/** Each generic parameter standing for itself. */
export function identityArgs(def: GenericDef): Type[] {
  return def.generics.params.map(paramType);
}

const opaquesOf = memoize<FnDef, Map<ast.Bound[] | null, OpaqueDef>>(() => new Map());

export function opaqueFor(owner: FnDef, bounds: ast.Bound[] | null): OpaqueDef {
  const def = opaquesOf(owner).get(bounds) ?? { id: freshId(), crate: owner.crate, owner, bounds };
  opaquesOf(owner).set(bounds, def);
  return def;
}
