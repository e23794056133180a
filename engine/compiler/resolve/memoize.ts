export interface Memoized<Key, Value> {
  (key: Key): Value;
  set(key: Key, value: Value): void;
  isRunning(key: Key): boolean;
}

/**
 * Remembers answers for as long as their keys live. `onCycle` answers when an answer turns out to
 * depend on itself.
 */
export function memoize<Key extends object, Value>(
  compute: (key: Key) => Value,
  onCycle?: (key: Key) => Value,
): Memoized<Key, Value> {
  const answers = new WeakMap<Key, Value>();
  const running = new Set<Key>();
  function ask(key: Key): Value {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (onCycle && running.has(key)) return onCycle(key);
    running.add(key);
    try {
      const answer = compute(key);
      answers.set(key, answer);
      return answer;
    } finally {
      running.delete(key);
    }
  }
  return Object.assign(ask, {
    set: (key: Key, value: Value): void => void answers.set(key, value),
    isRunning: (key: Key): boolean => running.has(key),
  });
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
