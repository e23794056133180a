/** The one dataflow framework. A fact holds at a point if it may hold on some path to it, or from it. */

import { BitSet } from './bit-set';
import { START_BLOCK, type Body, type Location, type Statement, type Terminator } from './body';
import { predecessorsOf } from './visit';

export interface Analysis {
  direction: 'forward' | 'backward';
  /** How many facts there are. */
  size: number;
  /** Sets those that hold where a forward analysis starts. */
  start?(state: BitSet): void;
  /** Takes the state across a statement or terminator, in the direction of the analysis. */
  transfer(state: BitSet, node: Statement | Terminator, location: Location): void;
  /** Takes it along the edge to one of a terminator's targets, if that one has several. */
  edge?(state: BitSet, terminator: Terminator, targetIndex: number): void;
}

export class Results {
  constructor(
    private readonly body: Body,
    private readonly analysis: Analysis,
    /** Where the analysis enters each block: its start if it goes forward, and its end if backward. */
    private readonly entries: BitSet[],
  ) {}

  /** Goes through a block in the direction of the analysis. `visit` sees each state before the node changes it. */
  walk(
    block: number,
    visit: ((state: BitSet, node: Statement | Terminator, location: Location) => void) | null,
    count = Infinity,
  ): BitSet {
    const { statements, terminator } = this.body.blocks[block];
    const isForward = this.analysis.direction === 'forward';
    const state = this.entries[block].clone();
    for (let step = 0; step <= statements.length && step < count; step++) {
      const index = isForward ? step : statements.length - step;
      const node = index < statements.length ? statements[index] : terminator;
      const location = { block, index };
      visit?.(state, node, location);
      this.analysis.transfer(state, node, location);
    }
    return state;
  }

  /** What holds just before the statement or terminator runs. */
  before({ block, index }: Location): BitSet {
    const { length } = this.body.blocks[block].statements;
    return this.walk(block, null, this.analysis.direction === 'forward' ? index : length + 1 - index);
  }
}

export function solve(body: Body, analysis: Analysis): Results {
  const { blocks } = body;
  const entries = blocks.map(() => BitSet.empty(analysis.size));
  const results = new Results(body, analysis, entries);
  const isForward = analysis.direction === 'forward';
  const predecessors = isForward ? [] : predecessorsOf(body);
  const isDirty = blocks.map(() => true);
  analysis.start?.(entries[START_BLOCK]);

  function flow(state: BitSet, terminator: Terminator, targetIndex: number, into: number): void {
    if (analysis.edge && terminator.targets.length > 1)
      analysis.edge((state = state.clone()), terminator, targetIndex);
    if (entries[into].union(state)) isDirty[into] = true;
  }

  // Blocks are in reverse postorder, so a sweep settles all but loops.
  while (isDirty.includes(true)) {
    for (let step = 0; step < blocks.length; step++) {
      const id = isForward ? step : blocks.length - 1 - step;
      if (!isDirty[id]) continue;
      isDirty[id] = false;
      const state = results.walk(id, null);
      for (const from of isForward ? [id] : predecessors[id]) {
        const { terminator } = blocks[from];
        terminator.targets.forEach((target, index) => {
          if (isForward || target === id) flow(state, terminator, index, isForward ? target : from);
        });
      }
    }
  }
  return results;
}
