import type { AdtDef } from '../../../resolve/definitions';

/** Types that hold each other settle in a few rounds. One that grows as it is unfolded never would. */
const MOST_ROUNDS = 100;

/**
 * Works out a property of structs and enums that depends on that of their fields' types. `grow` may ask for others'
 * values, which are provisional until all have stopped growing, and says whether it changed this one.
 */
export function leastFixedPoint<Value>(
  start: (adt: AdtDef) => Value,
  grow: (adt: AdtDef, value: Value) => boolean,
): (adt: AdtDef) => Value {
  const values = new WeakMap<AdtDef, Value>();
  const open = new Map<AdtDef, Value>();
  function settle(): void {
    for (let round = 0, hasGrown = true; hasGrown && round < MOST_ROUNDS; round++) {
      hasGrown = false;
      for (const [adt, value] of open) hasGrown = grow(adt, value) || hasGrown;
    }
    for (const [adt, value] of open) values.set(adt, value);
  }
  return (adt) => {
    const known = values.get(adt) ?? open.get(adt);
    if (known) return known;
    const value = start(adt);
    if (open.set(adt, value).size > 1) return value;
    try {
      settle();
    } finally {
      open.clear();
    }
    return value;
  };
}
