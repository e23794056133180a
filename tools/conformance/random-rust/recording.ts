/** rustc's verdicts on each family's first seeds, a line for each, so that tests need no Rust. */
import { readFileSync, writeFileSync } from 'node:fs';
import { digestOf } from '../random/digests';
import { traceFromText, traceToText } from '../trace';
import { LEFT_OUT } from './family';

const fileOf = (family: string): string => `conformance/random-rust/${family}.digests`;

/** A short verdict stands as it is. */
export function recordOf(verdict: string): string {
  if (verdict.startsWith(LEFT_OUT)) return LEFT_OUT;
  return /^.{1,60}$/.test(verdict) ? verdict : digestOf(verdict.split('\n'));
}

export function readRecords(family: string): string[] {
  return traceFromText(readFileSync(fileOf(family), 'utf8'));
}

export function writeRecords(family: string, verdicts: string[]): void {
  writeFileSync(fileOf(family), traceToText(verdicts.map(recordOf)));
}
