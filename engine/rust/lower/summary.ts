import type { Body } from '../typed';
import { forEachExpr } from '../walk';

/** What the inliner asks of a body. */
interface Summary {
  expressions: number;
  returns: boolean;
  loops: boolean;
}

const summaries = new WeakMap<Body, Summary>();

export function summaryOf(body: Body): Summary {
  const known = summaries.get(body);
  if (known) return known;
  const summary = { expressions: 0, returns: false, loops: false };
  forEachExpr(body.value, ({ kind }) => {
    summary.expressions++;
    summary.returns ||= kind === 'return';
    summary.loops ||= kind === 'loop';
  });
  summaries.set(body, summary);
  return summary;
}
