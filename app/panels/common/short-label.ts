const SLOT = /^(.+)\[(\d+)\]$/u;

/** Ways to shorten a pool's name, the shortest first: its first letter, its words' initials, more of its start. */
function abbreviations(stem: string): string[] {
  const letters = [...stem];
  const initials = stem.match(/(?<![\p{L}\d])\p{L}|\d+/gu)?.join('') ?? stem;
  return [letters[0], initials, ...letters.map((_, index) => letters.slice(0, index + 1).join(''))];
}

/** For a crowd: `worker[12]` becomes `w12`, and with `writer[12]` beside it `wo12`. No two come out alike. */
export function shortLabels(labels: string[]): string[] {
  const slots = labels.map((label) => SLOT.exec(label));
  const stems = new Set(slots.flatMap((slot) => slot?.[1] ?? []));
  const ways = [...stems].map((stem) => ({ stem, shorts: abbreviations(stem) }));
  const chosen = new Map(
    ways.map(({ stem, shorts }) => {
      // After a digit, the index would read as part of the name.
      const isClear = (short: string): boolean =>
        !/\d$/.test(short) && ways.every((other) => other.stem === stem || !other.shorts.includes(short));
      return [stem, shorts.find(isClear)];
    }),
  );
  const whole = new Set(labels);
  return slots.map((slot, id) => {
    const short = slot && chosen.get(slot[1]);
    return short && !whole.has(short + slot[2]) ? short + slot[2] : labels[id];
  });
}

const shortened = new WeakMap<object, string[]>();

/** One task's short label. All the chips of a view share the work. */
export function shortLabelOf(tasks: readonly { label: string }[], id: number): string {
  if (!shortened.has(tasks)) shortened.set(tasks, shortLabels(tasks.map(({ label }) => label)));
  return shortened.get(tasks)![id];
}
