/** How long to work before the page gets its turn. */
const TURN_MS = 25;

/** Carries out work that yields the share of it that is done, without holding up the page. Rejects if aborted. */
export async function inBackground<Result>(
  work: Generator<number, Result>,
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<Result> {
  let turnEnds = performance.now() + TURN_MS;
  for (;;) {
    signal.throwIfAborted();
    const next = work.next();
    if (next.done) return next.value;
    if (performance.now() < turnEnds) continue;
    onShare(next.value);
    await new Promise((resolve) => setTimeout(resolve));
    turnEnds = performance.now() + TURN_MS;
  }
}
