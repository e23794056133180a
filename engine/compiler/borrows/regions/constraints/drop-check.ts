/** Which lifetimes of a value its drop may use. */

import { SELF } from '../../../mir/body';
import { builtMirOf } from '../../../mir/transform/queries';
import { reachableFrom } from '../../../mir/visit';
import type { AdtDef, OpaqueDef } from '../../../resolve/definitions';
import { lang } from '../../../resolve/lang';
import { memoize } from '../../../resolve/memoize';
import type { ClosureDef } from '../../../typed/tree';
import { traitImpls } from '../../../types/impls';
import { selfTypeOf } from '../../../types/lower';
import { implementing } from '../../../types/predicates';
import type { Type } from '../../../types/type';
import { applying } from '../declared/lower';
import { fieldTypesOf } from '../declared/signatures';
import { forEachRegion, heldTypes, NONE, regionType, type RegionType } from '../declared/types';
import type { Prover } from './prover';

/** For each type parameter, whether its `Drop` impl says `#[may_dangle]`. Null if it has no such impl. */
const destructorOf = memoize((adt: AdtDef): boolean[] | null => {
  const impl = traitImpls(implementing(lang.drop, selfTypeOf(adt)), null).at(0);
  const mayDangle = (arg: Type): boolean =>
    arg.kind === 'param' && arg.def.syntax?.kind === 'type' && arg.def.syntax.mayDangle && !adt.crate.isUser;
  return impl ? selfTypeOf(impl).args.map(mayDangle) : null;
});

/** Whether it has anything of its own to drop while it is suspended. That may borrow from any of its captures. */
const dropsWhenSuspended = memoize((def: ClosureDef): boolean => {
  const body = builtMirOf(def);
  const cancellations = body.blocks.flatMap(({ terminator }) =>
    terminator.kind === 'await' ? terminator.targets[1] : [],
  );
  return cancellations.some((start) =>
    [...reachableFrom(body, start)].some((block) =>
      body.blocks[block].statements.some((each) => each.kind === 'drop' && each.place.local !== SELF),
    ),
  );
});

/** The library writes `impl Iterator` where the real crates name a struct that has no destructor. */
function standsForStruct({ crate, bounds }: OpaqueDef): boolean {
  return crate.isLibrary && !!bounds?.some(({ path }) => path.segments.at(-1)?.name.endsWith('Iterator'));
}

/** The types all of whose lifetimes must last until a value of `root` has been dropped. */
export function usedByDrop(prover: Prover, root: RegionType): RegionType[] {
  const used: RegionType[] = [];
  const seen = new Set<string>();
  const open = new Set<Type>();

  function visitAdt(type: RegionType, adt: AdtDef): void {
    const { erased, regions, args } = type;
    if (adt === lang.phantomData) return visit(args[0]);
    const mayDangle = destructorOf(adt);
    if (mayDangle) {
      used.push(regionType(erased, regions, NONE));
      return args.forEach((arg, index) => (mayDangle[index] ? visit(arg) : used.push(arg)));
    }
    let key = `${erased.id}`;
    forEachRegion(type, (region) => (key += ` ${typeof region === 'number' ? region : ''}`));
    if (adt === lang.manuallyDrop || adt.isUnion || seen.has(key) || open.has(erased)) return;
    seen.add(key);
    open.add(erased);
    for (const field of adt.variants.flatMap(fieldTypesOf))
      visit(prover.instantiate(field, applying(adt, type)));
    open.delete(erased);
  }

  function visit(type: RegionType): void {
    const { erased } = type;
    if (!type.hasRegions) return;
    prover.spend();
    switch (erased.kind) {
      case 'adt':
        return visitAdt(type, erased.def);
      case 'array':
        return erased.args[1].kind === 'const' && erased.args[1].value === 0n
          ? undefined
          : visit(type.args[0]);
      case 'coroutine':
        if (dropsWhenSuspended(erased.def))
          return void used.push(regionType(erased, type.regions, heldTypes(type)));
        return heldTypes(type).forEach(visit);
      case 'closure':
      case 'tuple':
      case 'slice':
        return heldTypes(type).forEach(visit);
      case 'opaque':
        if (standsForStruct(erased.def)) return type.args.forEach(visit);
        return void used.push(type);
      case 'dyn':
      case 'projection':
        used.push(type);
    }
  }

  visit(root);
  return used;
}
