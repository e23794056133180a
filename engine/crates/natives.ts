import type { Machine } from '../machine/machine';

/**
 * One call of a `#[native] fn`. Arguments go by their position in the Rust signature. It is valid only until
 * the native returns.
 */
export interface NativeCall {
  /** A bool, char, thin pointer, fn pointer, field-less enum, or unsigned integer of up to 32 bits. */
  u32(argument: number): number;
  i32(argument: number): number;
  /** Exact up to 2^53, and rounded above that. */
  u64(argument: number): number;
  exactU64(argument: number): bigint;
  f64(argument: number): number;
  str(argument: number): string;
  /** A `&[u8]`. */
  bytes(argument: number): number[];
  /** Returns anything that takes one word. */
  returnWord(value: number | boolean): void;
  returnU64(value: number | bigint): void;
  returnF64(value: number): void;
  /** Writes as much of the text as fits into a `&mut [u8]` argument, as UTF-8, and gives the count of bytes. */
  writeText(argument: number, text: string): number;
}

/**
 * The body of a `#[native] fn`, exported under the same name in the `natives` of its crate's `natives.ts`.
 * It may push a routine on the machine: the guest then resumes behind the call once the routine has ended.
 */
export type Native = (machine: Machine, call: NativeCall) => void;

const modules = import.meta.glob<Record<string, Native>>('./*/natives.ts', {
  eager: true,
  import: 'natives',
});

export function findNative(crate: string, name: string): Native | undefined {
  return modules[`./${crate}/natives.ts`]?.[name];
}
