/** A kind of random case. A case is the text of one module, so that rustc can be given many at once. */
export interface Family {
  /**
   * What is compared. `run`: what `run()` prints, and its panic. `errors`: the line and code of each error.
   * `facts`: the constant `FACTS`, an array of sizes and offsets, for the chip's own target.
   */
  judged: 'run' | 'errors' | 'facts';
  /** Items that every case can use. */
  prelude: string;
  generate(seed: number): string;
  /** How many seeds, from 0, are recorded. */
  recorded: number;
  /** The share of cases that must agree, where that is not all. */
  leastShare?: number;
  /** Then, the recorded seeds that do not. */
  inexact?: number[];
}

/** In place of a verdict, where rustc refuses a case that was meant to be valid. */
export const LEFT_OUT = 'left out';

const LINTS = '#![allow(warnings, arithmetic_overflow, unconditional_panic, irrefutable_let_patterns)]';

export function moduleName(index: number): string {
  return `case${index}`;
}

/** One crate with all the cases, and the line on which each starts. */
export function crateOf({ prelude }: Family, cases: string[], ending: string): { text: string; starts: number[] } {
  const lines = [LINTS, ...prelude.split('\n')];
  const starts = cases.map((text, index) => {
    const start = lines.push(`mod ${moduleName(index)} { use super::*;`) + 1;
    lines.push(...text.split('\n'), '}');
    return start;
  });
  return { text: [...lines, ending, ''].join('\n'), starts };
}

/** Errors as a verdict. Lines count from the start of the case. */
export function listErrors(errors: { line: number; code: string | null }[], start: number): string {
  const sorted = errors.toSorted((a, b) => a.line - b.line || `${a.code}`.localeCompare(`${b.code}`));
  return [...new Set(sorted.map(({ line, code }) => `${line - start + 1}:${code ?? 'error'}`))].join(' ') || 'valid';
}
