/** One list of fields, ordered as rustc's `univariant` orders them: to waste no bytes, and to keep a niche at an end. */

import { availableIn, plain, roundUp, type Layout, type Niche, type Repr } from './layout';

/** A `maybeUnsized` struct keeps its last field last. A prefix is an enum's tag, or what a coroutine always holds. */
export type StructKind = 'sized' | 'maybeUnsized' | { size: number; align: number };

type NicheBias = 'start' | 'end';

function lowestBit(value: number): number {
  return value & -value;
}

function compare(a: (number | bigint)[], b: (number | bigint)[]): number {
  const index = a.findIndex((key, at) => key !== b[at]);
  return index < 0 ? 0 : a[index] < b[index] ? -1 : 1;
}

function memoryOrder(fields: Layout[], repr: Repr, kind: StructKind, bias: NicheBias): number[] {
  const indices = fields.map((_, index) => index);
  if (repr.isC || repr.int || fields.length < 2) return indices;
  const movable = kind === 'maybeUnsized' ? fields.slice(0, -1) : fields;
  const widest = Math.max(...movable.map(({ align }) => align));
  const mostRoom = movable.reduce(
    (most, { niche }) => (availableIn(niche) > most ? availableIn(niche) : most),
    0n,
  );

  /** A `[u8; 4]` counts as aligned to 4, unless that would push a niche away from the end that it is wanted at. */
  function alignmentGroup({ size, align, niche }: Layout): number {
    if (repr.pack) return Math.min(align, repr.pack);
    const sizeAsAlign = lowestBit(Math.max(align, size));
    if (mostRoom === 0n) return sizeAsAlign;
    if (bias === 'start') return Math.min(widest, sizeAsAlign);
    return availableIn(niche) === mostRoom ? align : sizeAsAlign;
  }

  const keys = movable.map((field) => {
    const { niche, size } = field;
    const room = availableIn(niche);
    if (typeof kind === 'object') return [alignmentGroup(field), room];
    if (bias === 'start') return [-alignmentGroup(field), -room, niche?.offset ?? 0];
    return [-alignmentGroup(field), room, niche ? niche.offset + niche.size - size : -Infinity];
  });
  const sorted = indices.slice(0, movable.length).sort((a, b) => compare(keys[a], keys[b]));
  return [...sorted, ...indices.slice(movable.length)];
}

function placeFields(fields: Layout[], repr: Repr, kind: StructKind, bias: NicheBias): Layout {
  const packed = (align: number): number => Math.min(align, repr.pack ?? Infinity);
  let align = typeof kind === 'object' ? packed(kind.align) : 1;
  let end = typeof kind === 'object' ? roundUp(kind.size, align) : 0;
  let niche: Niche | null = null;
  const offsets: number[] = [];
  for (const index of memoryOrder(fields, repr, kind, bias)) {
    const field = fields[index];
    const offset = (offsets[index] = roundUp(end, packed(field.align)));
    const gain = availableIn(field.niche) - availableIn(niche);
    if (field.niche && (gain > 0n || (gain === 0n && bias === 'end')))
      niche = { ...field.niche, offset: offset + field.niche.offset };
    align = Math.max(align, packed(field.align));
    end = offset + field.size;
  }
  align = Math.max(align, repr.align);
  const isUninhabited = fields.some((field) => field.isUninhabited);
  return { ...plain(roundUp(end, align), align, niche), offsets: [offsets], isUninhabited };
}

export function structLayout(fields: Layout[], repr: Repr, kind: StructKind): Layout {
  const layout = placeFields(fields, repr, kind, 'start');
  const { niche, size } = layout;
  if (!niche || kind === 'maybeUnsized' || fields.length < 2) return layout;
  const tailSpace = size - niche.offset - niche.size;
  if (niche.offset === 0 || tailSpace === 0) return layout;
  const other = placeFields(fields, repr, kind, 'end');
  return (other.niche?.offset ?? 0) > Math.max(niche.offset, tailSpace) ? other : layout;
}

export function unionLayout(fields: Layout[], repr: Repr): Layout {
  const align = Math.max(repr.align, ...fields.map((field) => Math.min(field.align, repr.pack ?? Infinity)));
  const size = roundUp(Math.max(0, ...fields.map((field) => field.size)), align);
  return { ...plain(size, align), offsets: [fields.map(() => 0)] };
}
