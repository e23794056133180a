/** Finds the program's own embassy-sync values: in statics, in suspended tasks, and on the stack. */
import { NONE } from '../../../cpu/frame';
import type { Machine } from '../../../machine/machine';
import type { Primitive, WakerRole } from '../../../machine/primitive';
import type { TypeOf } from '../../types/type';
import { guestOf } from '../guest';
import { wakerReader } from '../inspect';
import { futureOf } from '../live';
import type { Program } from '../program';
import { callsIn } from '../stack';
import { ValueReader, type Value } from '../values';
import { Field } from './field';
import { mayLeadToPrimitive, readerOf, syncPathOf, type Reading } from './kinds';

/** A value, with what the user calls it. What only the library knows of has no name. */
interface Lead {
  value: Value;
  name: string | null;
  owner: number;
}

export function findPrimitives(program: Program, machine: Machine): Primitive[] {
  const reader = new ValueReader(program, guestOf(program, machine).memory);
  const taskOfWaker = wakerReader(program, machine);
  const { locals, running } = stackOf(program, machine, reader);
  const leads: Lead[] = [
    ...program.staticValues.map((value) => ({ value, name: value.isUser ? value.name : null, owner: NONE })),
    ...machine.tasks
      .filter((task) => task.spawned && !task.ended && task.futureType !== 0)
      .map((task) => ({ value: futureOf(program, task), name: null, owner: task.id })),
    ...locals,
  ];
  const found: { address: number; primitive: Primitive }[] = [];
  /** The task that holds each lock's guard, by the lock's address. */
  const holders = new Map<number, number>();
  const seen = new Set<string>();

  function visit({ value, name, owner }: Lead): void {
    const { type, address } = value;
    if (!mayLeadToPrimitive(type) || seen.has(`${address} ${type.id}`)) return;
    seen.add(`${address} ${type.id}`);
    // The state of a future that is running is out of date, and its locals are among those of the stack.
    if (type.kind === 'coroutine' && running.has(address)) return;

    const path = syncPathOf(type);
    const reading = readerOf(type)?.(new Field(reader, taskOfWaker, value));
    const referent = name !== null && reader.referentOf(value);
    if (reading) {
      if (name !== null) found.push({ address, primitive: primitiveOf(reading, { value, name, owner }) });
      if (reading.protects) visit({ value: reading.protects.value, name, owner });
    } else if (path === 'mutex::MutexGuard' || path === 'rwlock::RwLockWriteGuard') {
      // A guard starts with a reference to its lock's first field.
      const lock = reader.referentOf(reader.partsOf(value)[0]);
      if (lock) holders.set(lock.address, owner);
    } else if (referent) {
      // It waits its turn, so that a value goes by its owner's name if it has an owner.
      leads.push({ value: referent, name, owner: NONE });
    } else if (path !== 'guarded::Guarded') {
      for (const part of reader.partsOf(value))
        visit({ value: part, name: nameOf(part, value, name), owner });
    }
  }

  for (const lead of leads) visit(lead);
  for (const { address, primitive } of found) {
    if (primitive.lock?.locked) primitive.lock.holder = holders.get(address) ?? NONE;
  }
  return found.sort((a, b) => a.address - b.address).map(({ primitive }) => primitive);
}

/** The locals of the user's functions that are on the CPU's stack, and the frame pointers of all that are. */
function stackOf(
  program: Program,
  machine: Machine,
  reader: ValueReader,
): { locals: Lead[]; running: Set<number> } {
  const locals: Lead[] = [];
  const running = new Set<number>();
  let owner = NONE;
  for (const frame of machine.cpu.frames) {
    if (frame.routine === 'exception') owner = NONE;
    if (frame.routine === 'poll') owner = frame.task;
    if (frame.routine !== 'guest') continue;
    for (const { site, fp } of callsIn(program.sites, reader.words, frame)) {
      running.add(fp);
      for (const value of site.locals?.().flatMap((held) => reader.heldBy(fp, held)) ?? [])
        locals.push({ value, name: value.name, owner });
    }
  }
  return { locals, running };
}

/** The library's own fields add nothing to a name. */
function nameOf(part: Value, { type }: Value, name: string | null): string | null {
  if (type.kind === 'coroutine') return type.def.crate.isUser ? part.name : null;
  if (name === null) return null;
  if (type.kind === 'array' || type.kind === 'slice') return `${name}[${part.name}]`;
  const isUsersStruct = type.kind === 'adt' && type.def.kind === 'struct' && type.def.crate.isUser;
  return isUsersStruct || type.kind === 'tuple' ? `${name}.${part.name}` : name;
}

function primitiveOf(
  { wakers = {}, protects, ...parts }: Reading,
  { value, name, owner }: Lead & { name: string },
): Primitive {
  return {
    name,
    type: (value.type as TypeOf<'adt'>).def.name,
    owner,
    ...parts,
    ...(protects && { value: protects.text }),
    wakers: Object.entries(wakers).map(([role, tasks]) => ({ role: role as WakerRole, tasks })),
  };
}
