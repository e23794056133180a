/** Tidies the graph that the builder leaves: joins straight runs of blocks, drops the unreached, and sorts the rest. */

import { START_BLOCK, type Block, type BlockId, type Terminator } from './body';

/** The first target of each block comes first, so that the order follows the text. */
export function reversePostorder(
  blocks: Block[],
  targetsOf = ({ targets }: Terminator): readonly BlockId[] => targets,
): BlockId[] {
  const order: BlockId[] = [];
  const targetsLeft = new Map([[START_BLOCK, [...targetsOf(blocks[START_BLOCK].terminator)]]]);
  for (const stack = [START_BLOCK]; stack.length > 0;) {
    const next = targetsLeft.get(stack[stack.length - 1])?.pop();
    if (next === undefined) order.push(stack.pop() as BlockId);
    else if (!targetsLeft.has(next)) {
      targetsLeft.set(next, [...targetsOf(blocks[next].terminator)]);
      stack.push(next);
    }
  }
  return order.reverse();
}

export function simplify(blocks: Block[]): Block[] {
  const order = reversePostorder(blocks);
  const entries = new Uint32Array(blocks.length);
  entries[START_BLOCK]++;
  for (const id of order) for (const target of blocks[id].terminator.targets) entries[target]++;

  const kept: Block[] = [];
  const newIds = new Uint32Array(blocks.length);
  for (const id of order) {
    if (entries[id] === 0) continue;
    const block = blocks[id];
    while (block.terminator.kind === 'goto' && entries[block.terminator.targets[0]] === 1) {
      const [next] = block.terminator.targets;
      entries[next] = 0;
      for (const statement of blocks[next].statements) block.statements.push(statement);
      block.terminator = blocks[next].terminator;
    }
    newIds[id] = kept.push(block) - 1;
  }
  for (const block of kept) {
    const targets = block.terminator.targets.map((target) => newIds[target]);
    block.terminator = { ...block.terminator, targets } as Terminator;
  }
  return kept;
}
