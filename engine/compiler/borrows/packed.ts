/** Refuses a reference to a field of a packed struct, which may not be aligned as its type requires. */

import { layoutOf } from '../layout/layouts';
import { reprOf } from '../layout/repr';
import { typeBefore, type Body, type Place } from '../mir/body';
import { substitute } from '../types/instances';
import { HAS_ERROR, HAS_PARAM, type Type } from '../types/type';
import type { Accesses } from './accesses';
import { messages } from './messages';

/** The most that the place's address is sure to be a multiple of, if a packed struct limits that. */
function packingOf(body: Body, place: Place): number {
  let packing = Infinity;
  place.projection.forEach(({ kind }, index) => {
    const base = typeBefore(body, place, index);
    if (kind === 'deref') packing = Infinity;
    else if (base.kind === 'adt') packing = Math.min(packing, reprOf(base.def).pack || Infinity);
  });
  return packing;
}

function alignmentOf(type: Type): number {
  if (type.kind === 'array' || type.kind === 'slice') return alignmentOf(type.args[0]);
  if (type.kind === 'str' || type.flags & HAS_ERROR) return 1;
  return type.flags & HAS_PARAM || type.kind === 'dyn' ? Infinity : layoutOf(substitute(type, [])).align;
}

export function checkPackedFields({ body, all }: Accesses): void {
  for (const { kind, place, span } of all) {
    if (kind !== 'shared' && kind !== 'mutable' && kind !== 'twoPhase') continue;
    const packing = packingOf(body, place);
    if (packing < Infinity && alignmentOf(place.type) > packing)
      body.owner.crate.error(span, messages.packedField(), { help: messages.packedFieldHelp() });
  }
}
