/** Whether two places overlap, by rustc's rules, and what people call a place. */

import { closureOf, SELF, typeBefore, type Body, type Place, type Projection } from '../mir/body';
import { isBox, isUnion } from '../resolve/lang';
import type { Capture } from '../typed/tree';
import { hasDropImpl } from '../types/instances';
import { lengthOf, type Type } from '../types/type';

/**
 * How much of a place is touched. `own` is no part of it, as for a slice's length. `shallow` is all of its bytes.
 * `drop` is also what a destructor can reach, and `deep` all that its pointers lead to.
 */
export type Depth = 'own' | 'shallow' | 'drop' | 'deep';

type Element = Projection & { kind: 'constantIndex' | 'subslice' };

function elementsMayMeet(base: Type, a: Element, b: Element): boolean {
  if (base.kind === 'array') {
    const [[aFrom, aTo], [bFrom, bTo]] = [a, b].map((step) =>
      step.kind === 'subslice' ? [step.from, lengthOf(base) - step.to] : [step.offset, step.offset + 1],
    );
    return Math.max(aFrom, bFrom) < Math.min(aTo, bTo);
  }
  if (a.kind === 'subslice') return b.kind === 'subslice' || elementsMayMeet(base, b, a);
  if (b.kind === 'subslice') return a.fromEnd ? a.offset > b.to : a.offset >= b.from;
  if (a.fromEnd === b.fromEnd) return a.offset === b.offset;
  return a.offset + b.offset >= Math.max(a.minLength ?? 0, b.minLength ?? 0);
}

/** Of two places in one local: whether one may lie within the other. Any two indices are `indicesMeet`. */
export function mayNest(body: Body, a: Place, b: Place, indicesMeet = true): boolean {
  const shared = Math.min(a.projection.length, b.projection.length);
  for (let index = 0; index < shared; index++) {
    const [left, right] = [a.projection[index], b.projection[index]];
    if (left.kind === 'deref' || right.kind === 'deref') continue;
    const base = typeBefore(body, a, index);
    if (left.kind === 'field' || right.kind === 'field') {
      if (left.kind !== 'field' || right.kind !== 'field') return false;
      if (left.variant !== right.variant || left.index !== right.index) return isUnion(base);
    } else if (left.kind === 'index' || right.kind === 'index') {
      if (!indicesMeet) return false;
    } else if (!elementsMayMeet(base, left, right)) return false;
  }
  return true;
}

/** Whether touching `touched` to that depth may touch what is `borrowed`. */
export function reaches(body: Body, touched: Place, depth: Depth, borrowed: Place): boolean {
  if (!mayNest(body, touched, borrowed)) return false;
  for (let index = touched.projection.length; index < borrowed.projection.length; index++) {
    const { kind } = borrowed.projection[index];
    const base = typeBefore(body, borrowed, index);
    if (depth === 'own') return false;
    if (kind === 'deref' && (depth === 'shallow' || (depth === 'drop' && !isBox(base)))) return false;
    if (kind === 'field' && depth === 'drop' && hasDropImpl(base)) return true;
  }
  return true;
}

/** The capture of the running closure that a place lies in, and how many projections lead to what was captured. */
export function upvarOf(
  body: Body,
  { local, projection }: Place,
): { capture: Capture; length: number } | null {
  const closure = closureOf(body);
  const at = closure?.kind === 'fn' || closure?.kind === 'fnMut' ? 1 : 0;
  const step = projection.at(at);
  if (!closure || local !== SELF || step?.kind !== 'field') return null;
  const capture = closure.captures[step.index];
  return { capture, length: at + (capture.isByReference ? 2 : 1) };
}

/** As people would write it. Null if it lies in a temporary. */
export function describePlace(body: Body, place: Place): string | null {
  const { variable, kind, static: def } = body.locals[place.local];
  const upvar = upvarOf(body, place);
  let text = upvar?.capture.name ?? def?.name ?? variable?.name;
  if (!text || text.startsWith('#')) return null;
  const implied = upvar?.length ?? (def || kind === 'guardReference' ? 1 : 0);
  for (let index = implied; index < place.projection.length; index++) {
    const step = place.projection[index];
    const base = typeBefore(body, place, index);
    const whole: string = text.replace(/^\*+/, '');
    if (step.kind === 'deref') text = `*${text}`;
    else if (step.kind !== 'field') text = `${whole}[_]`;
    else if (base.kind !== 'adt') text = `${whole}.${step.index}`;
    else text = `${whole}.${base.def.variants[step.variant].fields[step.index].name}`;
  }
  return text;
}

/** For a message. */
export function nameOf(body: Body, place: Place): { place: string } {
  return { place: describePlace(body, place) ?? '_' };
}
