/** Reading a union's field is unsafe. */

import type { Expr } from '../typed/tree';
import type { Context } from './context';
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
