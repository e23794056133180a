let lastId = 0;

/** A number that no other type or definition has. */
export function freshId(): number {
  return ++lastId;
}
