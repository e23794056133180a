/** A closure that matches a variable from outside captures only the parts that its patterns use. */
import type { ClosureDef } from '../../typed/tree';
import { project, type Body, type Local, type Place } from '../body';
import { forEachUseIn } from '../visit';
import type { Builder } from './builder';

/** Makes each place under a stand-in the capture that holds it. What is left was only mentioned, and goes. */
export function nameCapturedParts({ standIns, upvars }: Builder, body: Body, { captures }: ClosureDef): void {
  function rename(place: Place): void {
    const isUnder = ({ variable, fields }: (typeof captures)[number]): boolean =>
      variable === standIns.get(place.local) &&
      fields.every((field, at) => {
        const step = place.projection.at(at);
        return step?.kind === 'field' ? step.index === field : step?.kind === 'deref';
      });
    const index = captures.findIndex(isUnder);
    if (index < 0) return;
    const { fields, isByReference, type } = captures[index];
    const captured = isByReference
      ? project(upvars[index], { kind: 'deref', type: type.args[0] })
      : upvars[index];
    place.projection = [...captured.projection, ...place.projection.slice(fields.length)];
    place.local = captured.local;
  }
  forEachUseIn(body, rename);

  const unused = new Set<Local>(standIns.keys());
  for (const block of body.blocks) {
    block.statements = block.statements.filter((statement) => {
      if (statement.kind === 'fakeUse') return !unused.has(statement.place.local);
      if (statement.kind !== 'assign' || statement.value.kind !== 'borrow') return true;
      // A guard's watch on a pointer that leads to a capture.
      const isUnused = unused.has(statement.value.place.local);
      if (isUnused) unused.add(statement.place.local);
      return !isUnused;
    });
  }
}
