/** Finds the program's own embassy-sync values: in statics, in suspended tasks, and on the stack. */
import { SELF } from '../../compiler/mir/body';
import { indexOf } from '../../compiler/vm/instructions';
import { ADDRESS_MASK } from '../../compiler/vm/memory';
import { NONE } from '../../machine/cpu/frame';
import type { Machine } from '../../machine/machine';
import type { Primitive, WakerRole } from '../../machine/primitive';
import { guestOf } from '../../runtime/guest';
import { wakerReader } from '../inspect';
import { futureOf, headOf, walkLive, type Whereabouts } from '../live';
import type { Program } from '../../compiler/vm/program';
import { callsIn } from '../../compiler/vm/stack';
import { ValueReader, type Value } from '../values';
import { Field } from './field';
import { mayLeadToPrimitive, readerOf, syncPathOf, type Reading } from './kinds';

/** What the user calls a value, and whose local it is. What only the library knows of has no name. */
interface Origin {
  name: string | null;
  owner: number;
}

export function findPrimitives(program: Program, machine: Machine): Primitive[] {
  const reader = new ValueReader(program, guestOf(program, machine).memory);
  const taskOfWaker = wakerReader(program, machine);
  const { roots, running } = rootsOf(program, machine, reader);
  const found: { address: number; primitive: Primitive }[] = [];
  /** The task that holds each lock's guard, by the lock's address. */
  const holders = new Map<number, number>();

  function originOf(value: Value, { parent }: Whereabouts): Origin {
    if (!parent) return roots.get(value)!;
    const { name, owner } = originOf(parent.value, parent.where);
    return {
      name: nameOf(value, parent.value, name),
      owner: parent.value.type.kind === 'ref' ? NONE : owner,
    };
  }

  function see(value: Value, where: Whereabouts): boolean {
    const { type, address } = value;
    // The state of a future that is running is out of date, and its locals are among those of the stack.
    if (type.kind === 'coroutine') return !running.has(address);
    if (type.kind === 'ref') return originOf(value, where).name !== null;

    const path = syncPathOf(type);
    if (path === 'mutex::MutexGuard' || path === 'rwlock::RwLockWriteGuard') {
      // A guard's first field is a reference to its lock.
      const lock = reader.referentOf(reader.partsOf(value)[0]);
      if (lock) holders.set(lock.address, originOf(value, where).owner);
      return false;
    }
    const reading = readerOf(type)?.(new Field(reader, taskOfWaker, value));
    if (!reading) return path !== 'guarded::Guarded';
    const { name, owner } = originOf(value, where);
    if (name !== null)
      found.push({ address, primitive: { name, type: headOf(type), owner, ...partsOf(reading) } });
    return reading.protects !== undefined;
  }

  walkLive(reader, [...roots.keys()], see, mayLeadToPrimitive);
  for (const { address, primitive } of found) {
    if (primitive.lock?.locked) primitive.lock.holder = holders.get(address) ?? NONE;
  }
  return found.sort((a, b) => a.address - b.address).map(({ primitive }) => primitive);
}

/** Statics, tasks' futures and the user's locals on the stack, and the addresses of the running futures. */
function rootsOf(
  program: Program,
  machine: Machine,
  reader: ValueReader,
): { roots: Map<Value, Origin>; running: Set<number> } {
  const roots = new Map<Value, Origin>();
  for (const value of program.staticValues)
    roots.set(value, { name: value.isUser ? value.name : null, owner: NONE });
  for (const task of machine.tasks) {
    if (task.spawned && !task.ended && task.futureType !== 0)
      roots.set(futureOf(program, task), { name: null, owner: task.id });
  }

  const running = new Set<number>();
  let owner = NONE;
  for (const frame of machine.cpu.frames) {
    if (frame.routine === 'exception') owner = NONE;
    if (frame.routine === 'poll') owner = frame.task;
    if (frame.routine !== 'guest') continue;
    for (const { site, fp } of callsIn(program.instructions, reader.memory.words, frame)) {
      for (let call = site.activation; call; call = call.caller) {
        const self = call.body.def.kind === 'coroutine' && call.homeOf(SELF);
        if (self && 'pointer' in self) running.add(reader.word(4 * indexOf(self.pointer, fp)) & ADDRESS_MASK);
        for (const value of reader.localsOf(call, fp)) roots.set(value, { name: value.name, owner });
      }
    }
  }
  return { roots, running };
}

/** The library's own fields add nothing to a name. */
function nameOf(part: Value, { type }: Value, name: string | null): string | null {
  if (type.kind === 'coroutine') return type.def.crate.isUser ? part.name : null;
  if (name === null) return null;
  if (type.kind === 'array' || type.kind === 'slice') return `${name}[${part.name}]`;
  const isUsersStruct = type.kind === 'adt' && type.def.kind === 'struct' && type.def.crate.isUser;
  return isUsersStruct || type.kind === 'tuple' ? `${name}.${part.name}` : name;
}

function partsOf({
  wakers = {},
  protects,
  ...parts
}: Reading): Partial<Primitive> & Pick<Primitive, 'wakers'> {
  return {
    ...parts,
    ...(protects && { value: protects.text }),
    wakers: Object.entries(wakers).map(([role, tasks]) => ({ role: role as WakerRole, tasks })),
  };
}
