/** What a program's `unsafe` code could get wrong. Checks that would slow all of it down are made only if it could. */

import { bodyOf } from '../infer/body';
import { hasInteriorMutability } from '../layout/properties';
import type { FnDef, StaticDef } from '../resolve/definitions';
import { isUnion } from '../resolve/lang';
import type { CheckedProgram, Expr } from '../typed/tree';
import { forEachExpr } from '../typed/walk';
import { substitute } from '../types/instances';
import { typeOfValue } from '../types/signatures';

export interface UnsafeUses {
  /** The lines that make bytes with no value, if the program may read some. A byte's mark counts these, from 1. */
  uninitLines: readonly number[] | null;
  hasReadOnlyStatics: boolean;
}

export const NO_UNSAFE_USES: UnsafeUses = { uninitLines: null, hasReadOnlyStatics: false };

/** The library's functions that hand out bytes with no value. */
const GIVES_UNINIT = /^(uninit|uninitialized|new_uninit(_slice)?|alloc|realloc|set_len|spare_capacity_mut)$/;

export function isReadOnly(def: StaticDef): boolean {
  return def.crate.isUser && !def.mutable && !hasInteriorMutability(substitute(typeOfValue(def), []));
}

export function isUnsafeInCore({ crate, syntax }: FnDef): boolean {
  const isCore = crate.isLibrary && (crate.name === 'core' || crate.name === 'alloc');
  return isCore && syntax.kind === 'function' && syntax.unsafe;
}

function libraryFunctionOf({ kind, type }: Expr): FnDef | null {
  return kind === 'function' && type.kind === 'fnItem' && type.def.crate.isLibrary ? type.def : null;
}

function mayReadAnything(expr: Expr): boolean {
  if (expr.kind === 'deref') return expr.operand.type.kind === 'pointer';
  const def = libraryFunctionOf(expr);
  return def ? isUnsafeInCore(def) : expr.kind === 'construct' && isUnion(expr.type);
}

export function findUnsafeUses({ crate, functions, statics, consts }: CheckedProgram): UnsafeUses {
  const lines = new Set<number>();
  let [isUnsafe, makesUninit] = [false, false];
  function visit(expr: Expr): void {
    const name = libraryFunctionOf(expr)?.name ?? '';
    const makes = GIVES_UNINIT.test(name) || (expr.kind === 'construct' && isUnion(expr.type));
    isUnsafe ||= mayReadAnything(expr);
    makesUninit ||= makes;
    if (makes || name === 'with_capacity') lines.add(crate.sourceMap.lineOf(expr.span));
  }
  const withBodies = [
    ...functions.filter(({ generated, syntax }) => !generated && syntax.kind === 'function' && syntax.body),
    ...[...statics, ...consts].filter(({ value }) => value),
  ];
  for (const def of withBodies) forEachExpr(bodyOf(def).value, visit);
  if (!isUnsafe) return NO_UNSAFE_USES;
  return { uninitLines: makesUninit ? [...lines] : null, hasReadOnlyStatics: statics.some(isReadOnly) };
}
