/** The types of the parts of a value, as a place or a pattern names them. */

import type { Projection } from '../../../mir/body';
import type { Local as Variable, Pattern } from '../../../typed/tree';
import { somePattern, subpatternsOf } from '../../../typed/walk';
import { applying } from '../declared/lower';
import { fieldTypesOf } from '../declared/signatures';
import { NONE, plain, regionType, type RegionType } from '../declared/types';
import type { Prover } from './prover';
import { hasLifetimes } from './relations';

export function projectedType(prover: Prover, base: RegionType, step: Projection): RegionType {
  const { erased, args } = base;
  if (!hasLifetimes(step.type)) return plain(step.type);
  if (step.kind === 'field' && erased.kind === 'adt') {
    const field = fieldTypesOf(erased.def.variants[step.variant])[step.index];
    return prover.instantiate(field, applying(erased.def, base));
  }
  // Only a type that is in error, or one that has no values, lacks the part.
  const part = args.at(step.kind === 'field' ? step.index : 0) ?? prover.fresh(step.type);
  return step.kind === 'subslice' ? regionType(step.type, NONE, [part, ...args.slice(1)]) : part;
}

/** The type of a variable that the pattern binds, when it matches a value of `type`. */
export function boundType(
  prover: Prover,
  pattern: Pattern,
  type: RegionType,
  variable: Variable,
): RegionType {
  const binds = (part: Pattern): boolean => part.kind === 'binding' && part.local === variable;
  if (pattern.kind === 'binding' && binds(pattern))
    return pattern.mode === 'value' ? type : regionType(variable.type, [prover.newRegion()], [type]);
  const parts = subpatternsOf(pattern);
  const position = parts.findIndex((part) => somePattern(part, binds));
  const inner = parts[position];
  const step = stepInto(pattern, position, inner);
  return boundType(prover, inner, step ? projectedType(prover, type, step) : type, variable);
}

function stepInto(pattern: Pattern, position: number, inner: Pattern): Projection | null {
  const { type } = inner;
  if (pattern.kind === 'fields')
    return {
      kind: 'field',
      variant: pattern.variant?.index ?? 0,
      index: pattern.fields[position].index,
      type,
    };
  if (pattern.kind === 'slice' && inner === pattern.rest) return { kind: 'subslice', from: 0, to: 0, type };
  if (pattern.kind === 'slice') return { kind: 'constantIndex', offset: 0, fromEnd: false, type };
  return pattern.kind === 'deref' ? { kind: 'deref', type } : null;
}
