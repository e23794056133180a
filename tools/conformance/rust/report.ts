import { OUTCOMES, type Outcome, type Result } from './judge';
import { sourceOf } from './program';

const outcomesOf = (group: string): Outcome[] =>
  (Object.keys(OUTCOMES) as Outcome[]).filter((outcome) => OUTCOMES[outcome].startsWith(group));

function tally(keys: string[]): [key: string, count: number][] {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function share(results: Result[], outcome: Outcome, group: string): string {
  const all = results.filter((result) => outcomesOf(group).includes(result.outcome));
  const count = all.filter((result) => result.outcome === outcome).length;
  return `${count} of ${all.length} (${((100 * count) / Math.max(1, all.length)).toFixed(1)}%)`;
}

export function summary(results: Result[]): string {
  const sources = [...new Set(results.map(sourceOf))];
  const row = (head: string, cells: (string | number)[]): string =>
    head.padEnd(19) + cells.map((cell) => String(cell).padStart(12)).join('');
  const rows = Object.keys(OUTCOMES).flatMap((outcome) => {
    const found = results.filter((result) => result.outcome === outcome);
    const counts = sources.map((source) => found.filter((result) => sourceOf(result) === source).length);
    return found.length > 0 ? [row(outcome, [found.length, ...counts])] : [];
  });
  const portable = results.filter(({ needsOnlyAlloc }) => needsOnlyAlloc);
  return [
    row('', ['all', ...sources]),
    ...rows,
    '',
    `Valid programs that need only core and alloc, and run: ${share(portable, 'runs', 'valid')}`,
    `Programs that must fail, and are accepted: ${share(results, 'accepted', 'must fail')}`,
  ].join('\n');
}

/** For each outcome, how many programs there are of each kind, or with each wording. */
export function byKind(results: Result[], by: 'kind' | 'detail'): string {
  const keyOf = (result: Result): string => result[by].replace(/, line \d+/g, '').replaceAll('\n', ' | ');
  const sections = Object.entries(OUTCOMES).flatMap(([outcome, meaning]) => {
    const keys = results.filter((result) => result.outcome === outcome && result[by] !== '').map(keyOf);
    const lines = tally(keys).map(([key, count]) => `${String(count).padStart(6)}  ${key}`);
    return lines.length > 0 ? [`${outcome} (${meaning})`, ...lines] : [];
  });
  return sections.join('\n');
}

export function describe({ name, outcome, detail }: Result): string {
  const lines = detail === '' ? [] : detail.split('\n').map((line) => `    ${line.slice(0, 200)}`);
  return [`${outcome} ${name}`, ...lines].join('\n');
}
