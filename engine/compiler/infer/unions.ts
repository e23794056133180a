/** What only unions have: reading a field is unsafe, and no field may need a drop. */

import type { AdtDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import type { Expr } from '../typed/tree';
import { componentTypes } from '../types/builtin';
import { implementing } from '../types/predicates';
import { declaredFieldTypes } from '../types/signatures';
import { defOf, type Type } from '../types/type';
import type { Context } from './context';
import { holdsIn } from './impls';
import { messages } from './messages';

export function noteUnionRead(context: Context, field: Expr): void {
  if (context.isUnsafe) return;
  context.unionReads.add(field);
  context.deferred.push(() => {
    if (context.unionReads.has(field)) context.requireUnsafe(field.span, messages.unsafeUnionField());
  });
}

/** It is safe to write a union's field, or to take its raw address. */
export function excuseUnionFields(context: Context, place: Expr): void {
  context.unionReads.delete(place);
  if (place.kind === 'field') excuseUnionFields(context, place.base);
}

export function checkUnion(def: AdtDef): void {
  function neverDrops(type: Type): boolean {
    if (type.kind === 'tuple' || type.kind === 'array') return componentTypes(type).every(neverDrops);
    return (
      type.kind === 'ref' || defOf(type) === lang.manuallyDrop || holdsIn(def, implementing(lang.copy, type))
    );
  }
  const [variant] = def.variants;
  if (variant.fields.length === 0) def.crate.error(def.span, messages.emptyUnion());
  declaredFieldTypes(variant).forEach((type, index) => {
    if (!neverDrops(type)) def.crate.error(variant.fields[index].syntax.span, messages.unionFieldDrops());
  });
}
