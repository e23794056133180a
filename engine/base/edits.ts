import type { TextEdit } from './diagnostic';

/** Edits must not overlap. Those that insert at one place keep their order. */
export function applyEdits(source: string, edits: readonly TextEdit[]): string {
  return edits
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .reduceRight((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), source);
}
