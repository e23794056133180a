/** For a crowd: `worker[12]` becomes `w12`. */
export function shortLabel(label: string): string {
  return label.replace(/^(.).*\[(\d+)\]$/u, '$1$2');
}
