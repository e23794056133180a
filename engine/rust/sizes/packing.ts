/** How rustc packs fields into structs and enums, in the chip's bytes. */

export interface Footprint {
  size: number;
  align: number;
  /** The field with the most bit patterns that are no value, in which an enum around it can keep its tag. */
  niche?: { size: number; spare: number };
}

export const BYTE: Footprint = { size: 1, align: 1 };

export function roundUp(size: number, align: number): number {
  return Math.ceil(size / align) * align;
}

function strictest(parts: Footprint[]): number {
  return parts.reduce((align, part) => Math.max(align, part.align), 1);
}

/** Fields are reordered so that only the end is padded. */
export function packStruct(fields: Footprint[]): Footprint {
  const align = strictest(fields);
  const [niche] = fields.flatMap((field) => field.niche ?? []).toSorted((a, b) => b.spare - a.spare);
  const size = fields.reduce((total, field) => total + field.size, 0);
  return { size: roundUp(size, align), align, niche };
}

/** Variants that overlap, after a part that they share. Each starts with its least aligned field. */
export function packVariants(shared: Footprint, variants: Footprint[][]): Footprint {
  const endOf = (fields: Footprint[]): number =>
    fields
      .toSorted((a, b) => a.align - b.align)
      .reduce((offset, field) => roundUp(offset, field.align) + field.size, shared.size);
  const align = strictest([shared, ...variants.flat()]);
  return { size: roundUp(Math.max(shared.size, ...variants.map(endOf)), align), align };
}

export function packEnum(variants: Footprint[][]): Footprint {
  if (variants.length <= 1) return packStruct(variants.flat());
  const tagged = { ...packVariants(BYTE, variants), niche: { size: 1, spare: 256 - variants.length } };
  const [{ size: largest, niche }, ...others] = variants.map(packStruct).toSorted((a, b) => b.size - a.size);
  const size = roundUp(largest, tagged.align);
  if (!niche || niche.spare < others.length || size >= tagged.size) return tagged;
  if (others.some((other) => other.size + niche.size > size)) return tagged;
  return { size, align: tagged.align, niche: { ...niche, spare: niche.spare - others.length } };
}
