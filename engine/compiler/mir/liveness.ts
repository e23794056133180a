/** Which locals hold a value that may still be used. */

import type { BitSet } from './bit-set';
import type { Body, Place } from './body';
import { solve, type Results } from './dataflow';
import { forEachUse, type Use } from './visit';

function isDefinition({ projection }: Place, use: Use): boolean {
  return use === 'storageLive' || use === 'storageDead' || (use === 'store' && projection.length === 0);
}

/** `counts` says which uses keep a local alive. */
export function liveLocals(body: Body, counts: (use: Use) => boolean = () => true): Results {
  function apply(state: BitSet, place: Place, use: Use): void {
    if (isDefinition(place, use)) state.delete(place.local);
    else if (counts(use)) state.add(place.local);
  }
  return solve(body, {
    direction: 'backward',
    size: body.locals.length,
    transfer(state, node) {
      const uses: [Place, Use][] = [];
      forEachUse(body, node, (place, use) => uses.push([place, use]));
      for (const [place, use] of uses.reverse()) apply(state, place, use);
    },
    edge(state, terminator, targetIndex) {
      if (terminator.kind === 'await' && targetIndex === 0) apply(state, terminator.destination, 'store');
    },
  });
}
