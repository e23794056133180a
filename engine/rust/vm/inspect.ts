/** What the page shows of a running program: where its tasks rest, and who holds their wakers. */
import { NONE } from '../../cpu/frame';
import type { Task } from '../../executor/task';
import type { Location, WakerHolder } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import { deepTest } from '../lower/layout';
import { pathOf, printType } from '../queries';
import { CHAR, refType, STR, type Type } from '../types/type';
import { guestOf } from './guest';
import { addressOf } from './instructions';
import { decodeText, readBytes } from './memory';
import type { Program } from './program';
import { ValueReader, type Value } from './values';

const LONGEST_LABEL = 12;

function futureOf(program: Program, task: Task): Value {
  return { name: task.name, type: program.types[task.futureType], address: task.future };
}

/** The first argument of a task that shares its pool and has not started, if it reads as a name. */
export function labelOf(program: Program, machine: Machine, task: Task): string | null {
  if (task.pool === NONE || program.pools[task.pool].size === 1) return null;
  const { memory } = guestOf(program, machine);
  const future = futureOf(program, task);
  const first =
    future.type.kind === 'coroutine' ? new ValueReader(program, memory).partsOf(future).at(0) : undefined;
  let label = '';
  if (first?.type === CHAR) label = String.fromCodePoint(memory.words[first.address]);
  if (first?.type === refType(STR, false)) label = decodeText(readBytes(memory.words, first.address));
  return label.trim() !== '' && label.length <= LONGEST_LABEL ? label : null;
}

/** Follows plain awaits down to the innermost one that the user wrote. */
export function locateTask(program: Program, machine: Machine, task: Task): Location | null {
  const reader = new ValueReader(program, guestOf(program, machine).memory);
  let location: Location | null = null;
  let future = futureOf(program, task);
  for (let point = reader.resumePointOf(future); point; point = reader.resumePointOf(future)) {
    if (point.line !== null) location = { line: point.line, call: point.call };
    // While it is polled, what it awaited may already have made room for something else.
    if (!point.awaited || task.polling > 0) break;
    future = { name: null, type: point.awaited.type, address: addressOf(point.awaited.slot, future.address) };
  }
  return location ?? (task.pool === NONE ? null : { line: program.pools[task.pool].line, call: null });
}

export function staticAt({ staticValues, layouts }: Program, place: number): string | null {
  const holder = staticValues.find(
    ({ address, type, isUser }) => isUser && place >= address && place < address + layouts.sizeOf(type),
  );
  return holder?.name ?? null;
}

function isWaker(type: Type): boolean {
  return type.kind === 'adt' && type.def.name === 'Waker' && pathOf(type.def) === 'core::task::Waker';
}

const mayHoldWaker = deepTest((type) =>
  isWaker(type) || type.kind === 'ref' || type.kind === 'coroutine' || type.kind === 'dyn' ? true : null,
);

/** The name of a type without its arguments, seen through references and `StaticCell`s. */
function headOf(type: Type): string {
  if (type.kind === 'ref' || type.kind === 'array' || type.kind === 'slice') return headOf(type.args[0]);
  if (type.kind !== 'adt') return printType(type);
  return type.def.name === 'StaticCell' ? headOf(type.args[0]) : type.def.name;
}

export function findWakers(program: Program, machine: Machine): WakerHolder[] {
  const { memory } = guestOf(program, machine);
  const reader = new ValueReader(program, memory);
  const taskVtable = program.staticValues.find(
    ({ name, isUser }) => name === 'TASK_VTABLE' && !isUser,
  )?.address;
  const holders: WakerHolder[] = [];
  const seen = new Set<string>();

  // What references lead to is appended, so a value is named after its owner if it has one here.
  const roots = [
    ...program.staticValues,
    ...machine.tasks
      .filter((task) => task.spawned && !task.ended && task.polling === 0 && task.futureType !== 0)
      .map((task) => futureOf(program, task)),
  ].map((value: Value) => ({ value, holder: value }));

  function visit(value: Value, holder: Value): void {
    const key = `${value.address} ${value.type.id}`;
    if (!mayHoldWaker(value.type) || seen.has(key)) return;
    seen.add(key);
    const referent = reader.referentOf(value);
    if (referent) {
      roots.push({ value: referent, holder });
    } else if (isWaker(value.type)) {
      const [data, vtable] = memory.words.subarray(value.address, value.address + 2);
      const task = vtable === taskVtable && machine.tasks.find(({ header }) => header === data);
      if (task) holders.push({ task: task.id, name: holder.name ?? '', type: headOf(holder.type) });
    } else {
      const hasUsersLocals = value.type.kind === 'coroutine' && value.type.def.crate.isUser;
      for (const part of reader.partsOf(value)) {
        visit(part, hasUsersLocals ? { ...part, name: part.name ?? holder.name } : holder);
      }
    }
  }

  for (const { value, holder } of roots) visit(value, holder);
  return holders;
}
