import type { StaticView } from '../machine/firmware';
import type { Machine } from '../machine/machine';
import { guestOf } from '../runtime/guest';
import { printValue } from './primitives/print';
import type { Program } from '../compiler/vm/program';
import { ValueReader } from './values';

export function readStatics(program: Program, machine: Machine): StaticView[] {
  const reader = new ValueReader(program, guestOf(program, machine).memory);
  return program.staticValues
    .filter(({ isUser }) => isUser)
    .map((value) => ({ name: value.name, value: printValue(reader, value) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
