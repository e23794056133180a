import { decodeText, readBytes, type Memory } from './memory';

const TEXT_BYTE_LIMIT = 1 << 20;
/** The cycles that a text may take to format. None of them is charged to the clock. */
const TEXT_CYCLE_LIMIT = 50_000_000;

/** Short messages are bounded by the steps of a run. Long ones are bounded by this, all together. */
export const BULK_LIMIT = 16_000_000;
const LONGEST_SHORT_TEXT = 200;

/** A log or panic message that is being formatted. */
export interface OpenText {
  bytes: number[];
  pieces: number;
  cyclesLeft: number;
  /** How many frames the CPU had when it was opened. */
  depth: number;
  /** It is a `print!`'s, which shows as it is written, and so before what a `fmt` in it prints. */
  isPrinted: boolean;
}

export function openText(depth: number, isPrinted = false): OpenText {
  return { bytes: [], pieces: 0, cyclesLeft: TEXT_CYCLE_LIMIT, depth, isPrinted };
}

/** Opens a text inside any others. A `print!` takes over what the `print!` around it has written so far. */
export function beginText(texts: OpenText[], depth: number, isPrinted: boolean): void {
  const [outer, text] = [texts.at(-1), openText(depth, isPrinted)];
  if (isPrinted && outer?.isPrinted && outer.depth === depth) text.bytes = outer.bytes.splice(0);
  texts.push(text);
}

/** Adds the `&str` that is stored from a word on. */
export function writeText(text: OpenText, memory: Memory, word: number): void {
  for (const byte of readBytes(memory, word)) text.bytes.push(byte);
  text.pieces++;
  if (text.bytes.length > TEXT_BYTE_LIMIT) text.cyclesLeft = 0;
}

export function closeText(texts: OpenText[]): string {
  return decodeText(texts.pop()?.bytes ?? []);
}

/** The bytes that count towards `BULK_LIMIT`. */
export function bulkOf(text: OpenText | null): number {
  return Math.max(0, (text?.bytes.length ?? 0) - LONGEST_SHORT_TEXT);
}
