export const COMPARE = '#compare';

/** `#compare/four-styles` opens that ready-made comparison. */
export function isCompareRoute(fragment: string): boolean {
  return fragment === COMPARE || fragment.startsWith(`${COMPARE}/`);
}
