/** How a value lies in memory, in bytes. The names are rustc's. */

export interface DataLayout {
  pointerSize: number;
  /** The most that a number is aligned to. */
  widestAlign: number;
}

/** What programs run on. */
export const THUMB: DataLayout = { pointerSize: 4, widestAlign: 8 };

/** A number within a value that is valid only from `start` to `end`, wrapping around. An enum can use the rest. */
export interface Niche {
  offset: number;
  size: number;
  start: bigint;
  end: bigint;
}

export type Tag = { offset: number; size: number } &
  /** It holds the variant's discriminant. */
  (
    | { kind: 'direct'; signed: boolean; values: bigint[] }
    /** It is a field of the `untagged` variant. The variants from `first` to `last` count up from `start` in it. */
    | { kind: 'niche'; untagged: number; first: number; last: number; start: bigint }
  );

export interface Layout {
  /** Of an unsized type, the size and alignment with an empty tail. */
  size: number;
  align: number;
  /** The niche with the most room. */
  niche: Niche | null;
  isUninhabited: boolean;
  /** Of each field, by variant. */
  offsets: number[][];
  /** Null unless there is more than one variant to tell apart. */
  tag: Tag | null;
  /** The variant that it has if there is no tag. */
  onlyVariant: number;
}

/** What `#[repr(..)]` says. */
export interface Repr {
  isC: boolean;
  /** The integer type of an enum's tag. */
  int: { size: number; signed: boolean } | null;
  pack: number | null;
  align: number;
}

export const RUST_REPR: Repr = { isC: false, int: null, pack: null, align: 1 };

export function roundUp(size: number, align: number): number {
  return Math.ceil(size / align) * align;
}

export function plain(size: number, align: number, niche: Niche | null = null): Layout {
  return { size, align, niche, isUninhabited: false, offsets: [[]], tag: null, onlyVariant: 0 };
}

export function wrapTo(size: number, value: bigint): bigint {
  return BigInt.asUintN(size * 8, value);
}

/** How many values the niche has to spare. */
export function availableIn(niche: Niche | null): bigint {
  return niche ? wrapTo(niche.size, niche.start - niche.end - 1n) : 0n;
}

export function nicheOf(offset: number, size: number, start: bigint, end: bigint): Niche | null {
  const niche = { offset, size, start: wrapTo(size, start), end: wrapTo(size, end) };
  return availableIn(niche) > 0n ? niche : null;
}

export function isTrivial({ size, align }: Layout): boolean {
  return size === 0 && align === 1;
}
