import type { FnDef } from '../resolve/definitions';
import type { Expr } from '../typed';

/** A function as people know it: `block_for`, or `Signal::wait`. */
export function displayName({ parent, name }: FnDef): string {
  if (!parent) return name;
  if (parent.kind === 'trait') return `${parent.name}::${name}`;
  const { selfType } = parent.syntax;
  return selfType.kind === 'path' ? `${selfType.path.segments.at(-1)?.name}::${name}` : name;
}

/** Null for a variable that the compiler made up. */
export function writtenName({ name }: { name: string }): string | null {
  return name.startsWith('#') ? null : name;
}

/** The function that an expression calls, if it calls one by name. */
export function calleeOf(expr: Expr): FnDef | null {
  return expr.kind === 'call' && expr.callee.type.kind === 'fnItem' ? expr.callee.type.def : null;
}
