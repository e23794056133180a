/** Hands a machine's memory to `inspect`, which knows nothing of how it is stored between runs. */
import type { Program } from '../compiler/vm/program';
import { readFutureTree, type FutureNode } from '../inspect/future-tree';
import { ValueReader } from '../inspect/values';
import type { Machine } from '../machine/machine';
import { guestOf } from './guest';

/** It is good until the machine runs on. */
export function readerOf(machine: Machine): ValueReader {
  const program = machine.firmware.program as Program;
  return new ValueReader(program, guestOf(program, machine).memory);
}

/** Null unless the task rests, and for a board's trace. */
export function futureTreeOf(machine: Machine, task: number): FutureNode | null {
  return machine.firmware.isTrace ? null : readFutureTree(readerOf(machine), machine, task);
}
