/** The user's calls that are under way on the CPU, and their variables. */
import { SELF } from '../compiler/mir/body';
import { substitute } from '../compiler/types/instances';
import { indexOf } from '../compiler/vm/instructions';
import { ADDRESS_MASK } from '../compiler/vm/memory';
import type { Activation, Site } from '../compiler/vm/program';
import { callsIn } from '../compiler/vm/stack';
import { NONE } from '../machine/cpu/frame';
import type { Machine } from '../machine/machine';
import type { WaitReason } from '../machine/primitive';
import { waitReasonOf } from './declarations';
import type { Value, ValueReader } from './values';

/** A function, a closure or an `async` body, whether or not it was inlined. */
export interface RunningCall {
  activation: Activation;
  /** The task whose poll it is in, or `NONE`. */
  task: number;
  /** The address of the future, if the call is its poll or its drop. */
  future: number | null;
  /**
   * Those that hold a value. A future's include the temporaries that it has saved, which have no names, and not the
   * variables that it had no need to keep across an await. A closure's do not include its captures.
   */
  locals: Value[];
}

/** Outermost first, through every context. */
export function runningCalls(reader: ValueReader, { cpu }: Machine): RunningCall[] {
  const calls: RunningCall[] = [];
  let task = NONE;
  for (const frame of cpu.frames) {
    if (frame.routine === 'exception') task = NONE;
    if (frame.routine === 'poll') task = frame.task;
    if (frame.routine !== 'guest') continue;
    const inFrame: RunningCall[] = [];
    for (const { site, fp } of callsIn(reader.program.instructions, reader.memory.words, frame)) {
      for (let activation = site.activation; activation; activation = activation.caller) {
        const future = polledFuture(reader, activation, fp);
        inFrame.push({
          activation,
          task,
          future,
          locals: reader.localsOf(activation, fp, inFrame.length > 0),
        });
      }
    }
    calls.push(...inFrame.reverse());
  }
  return calls;
}

function polledFuture(reader: ValueReader, { body, homeOf }: Activation, fp: number): number | null {
  const self = body.def.kind === 'coroutine' && homeOf(SELF);
  return self && 'pointer' in self ? reader.word(4 * indexOf(self.pointer, fp)) & ADDRESS_MASK : null;
}

/** For a site at an await of the user's: what the awaited future is declared to wait for. */
export function waitReasonAt({ activation }: Site): WaitReason | null {
  if (!activation) return null;
  const { body, args, location } = activation;
  const { terminator } = body.blocks[location.block];
  return terminator.kind === 'await'
    ? waitReasonOf(substitute(body.locals[terminator.future].type, args))
    : null;
}
