/** An enum has a tag of its own, or keeps it in a niche of its largest variant, whichever is smaller. */

import {
  availableIn,
  isTrivial,
  nicheOf,
  plain,
  roundUp,
  wrapTo,
  type DataLayout,
  type Layout,
  type Niche,
  type Repr,
} from './layout';
import { structLayout } from './structs';

const INTEGER_SIZES = [1, 2, 4, 8, 16];

/** It cannot exist, and takes no room. */
function isAbsent(fields: Layout[]): boolean {
  return fields.some(({ isUninhabited }) => isUninhabited) && fields.every(isTrivial);
}

export function enumLayout(
  variants: Layout[][],
  discriminants: bigint[],
  repr: Repr,
  data: DataLayout,
): Layout {
  const present = variants.flatMap((fields, index) => (!repr.isC && isAbsent(fields) ? [] : [index]));
  const zeros = variants.map((fields) => fields.map(() => 0));
  if (present.length === 0) return { ...plain(0, repr.align), offsets: zeros, isUninhabited: true };
  if (repr.isC || repr.int) return tagged(variants, discriminants, repr, data);
  if (present.length === 1) {
    const [onlyVariant] = present;
    const layout = structLayout(variants[onlyVariant], repr, 'sized');
    return { ...layout, offsets: zeros.with(onlyVariant, layout.offsets[0]), onlyVariant };
  }
  const [withTag, inNiche] = [
    tagged(variants, discriminants, repr, data),
    nicheFilling(variants, present, repr),
  ];
  if (!inNiche || inNiche.size > withTag.size) return withTag;
  return inNiche.size < withTag.size || availableIn(inNiche.niche) > availableIn(withTag.niche)
    ? inNiche
    : withTag;
}

/** Takes `count` values from a niche, and zero among them if it can: that makes `None` all zeros. */
function reserve(niche: Niche, count: bigint): { first: bigint; start: bigint; end: bigint } | null {
  if (count > availableIn(niche)) return null;
  const { size, start, end } = niche;
  const below = { first: wrapTo(size, start - count), start: start - count, end };
  const above = { first: wrapTo(size, end + 1n), start, end: end + count };
  if (start > end) return above;
  if (start <= wrapTo(size, -1n) - end) return count <= start ? below : above;
  const newEnd = wrapTo(size, above.end);
  return newEnd >= 1n && newEnd <= start ? below : above;
}

function nicheFilling(variants: Layout[][], present: number[], repr: Repr): Layout | null {
  const layouts = variants.map((fields) => structLayout(fields, repr, 'sized'));
  const largestSize = Math.max(...layouts.map(({ size }) => size));
  const untagged = layouts.findLastIndex(({ size }) => size === largestSize);
  const others = present.filter((index) => index !== untagged);
  const [first, last] = [others[0], others[others.length - 1]];
  const { niche } = layouts[untagged];
  const reserved = niche && reserve(niche, BigInt(last - first + 1));
  if (!niche || !reserved) return null;

  const align = Math.max(...layouts.map((layout) => layout.align));
  const size = roundUp(largestSize, align);
  // Each other variant must fit before the niche, or after it.
  const shifts = layouts.map((layout, index) =>
    index === untagged || layout.size <= niche.offset ? 0 : roundUp(niche.offset + niche.size, layout.align),
  );
  if (layouts.some((layout, index) => shifts[index] + layout.size > size)) return null;
  return {
    ...plain(size, align, nicheOf(niche.offset, niche.size, reserved.start, reserved.end)),
    isUninhabited: layouts.every(({ isUninhabited }) => isUninhabited),
    offsets: layouts.map(({ offsets }, index) => offsets[0].map((offset) => offset + shifts[index])),
    tag: {
      kind: 'niche',
      offset: niche.offset,
      size: niche.size,
      untagged,
      first,
      last,
      start: reserved.first,
    },
  };
}

/** The two ends of the discriminants, going round so that the widest gap lies outside them. */
function rangeOf(discriminants: bigint[], size: number): { min: bigint; max: bigint } {
  const sorted = discriminants.toSorted((a, b) => (a < b ? -1 : 1));
  let range = { min: sorted[0] ?? 0n, max: sorted.at(-1) ?? 0n };
  for (let index = 1; index < sorted.length; index++) {
    if (sorted[index] - sorted[index - 1] > wrapTo(size, range.min - range.max))
      range = { min: sorted[index], max: sorted[index - 1] };
  }
  return range;
}

function tagged(variants: Layout[][], values: bigint[], repr: Repr, data: DataLayout): Layout {
  const possible = values.filter(
    (_, index) => repr.isC || !variants[index].some(({ isUninhabited }) => isUninhabited),
  );
  const { min, max } = rangeOf(possible, repr.int?.size ?? data.pointerSize);
  const signed = repr.int?.signed ?? (min < 0n || max < 0n);
  const fit = signed ? BigInt.asIntN : BigInt.asUintN;
  const alignOf = (size: number): number => Math.min(size, data.widestAlign);
  const least =
    repr.int?.size ??
    INTEGER_SIZES.find((size) => fit(size * 8, min) === min && fit(size * 8, max) === max) ??
    16;

  const prefixAlign = Math.max(
    alignOf(least),
    ...(repr.isC ? variants.flat().map(({ align }) => align) : []),
  );
  const layouts = variants.map((fields) => structLayout(fields, repr, { size: least, align: prefixAlign }));
  // The tag grows into padding that every variant has after it.
  const firstAligns = variants.flatMap((fields, variant) => {
    const [offsets] = layouts[variant].offsets;
    const real = fields.flatMap((field, index) =>
      isTrivial(field) ? [] : [{ ...field, offset: offsets[index] }],
    );
    return real.sort((a, b) => a.offset - b.offset || a.align - b.align).at(0)?.align ?? [];
  });
  const widened = Math.min(...firstAligns);
  const size = !repr.isC && !repr.int && widened > least && widened <= data.widestAlign ? widened : least;
  const align = Math.max(...layouts.map((layout) => layout.align));
  return {
    ...plain(
      roundUp(Math.max(...layouts.map((layout) => layout.size)), align),
      align,
      nicheOf(0, size, min, max),
    ),
    isUninhabited: layouts.every(({ isUninhabited }) => isUninhabited),
    offsets: layouts.map(({ offsets }) => offsets[0].map((offset) => Math.max(offset, size))),
    tag: { kind: 'direct', offset: 0, size, signed, values },
  };
}
