/**
 * Jumps over a loop that only waits. If a pass through it leaves the program's memory and registers as they were,
 * each further pass does the same, at the same cost, until the hardware does something or the clock ticks.
 */
import type { GuestFrame } from '../machine/cpu/frame';
import type { Machine } from '../machine/machine';
import { nextHardwareEvent } from '../machine/run';
import { cycleOfTick, ticksNow } from '../machine/time/clock';
import type { Memory } from '../compiler/vm/memory';
import { writtenPart } from './guest';
import type { NativeBinding } from '../compiler/vm/program';

/** The longest pass that is recognised. */
const STEPS_IN_A_PASS = 64;
/** With nothing ahead and no end to the run, time still goes by in pieces. */
const LONGEST_JUMP = 2 ** 32;

function writtenWords(memory: Memory): Int32Array {
  return new Int32Array(writtenPart(memory.bytes, memory).buffer);
}

/** The program as it was at one step boundary, to compare with the next time that it gets there. */
export class SpinProbe {
  private readonly pc: number;
  private readonly fp: number;
  private readonly words: Int32Array;
  private readonly primask: boolean;
  private readonly cycle: number;
  private readonly step: number;
  private readonly tick: number;
  private readClock = false;
  private actedOnMachine = false;

  constructor(
    private readonly machine: Machine,
    private readonly frame: GuestFrame,
    private readonly memory: Memory,
  ) {
    this.pc = frame.pc;
    this.fp = frame.fp;
    this.words = writtenWords(memory);
    this.primask = machine.cpu.nvic.primask;
    this.cycle = machine.cpu.now;
    this.step = machine.steps;
    this.tick = ticksNow(machine);
  }

  /** Notes a call of a native, or of anything else outside the program's memory. */
  note(watches: NativeBinding['watches']): void {
    this.readClock ||= watches === 'clock';
    this.actedOnMachine ||= watches === undefined;
  }

  /** Call at each later step boundary. It jumps if a whole pass has changed nothing. */
  check(): 'jumped' | 'working' | 'undecided' {
    const { machine, frame, memory } = this;
    if (this.actedOnMachine || machine.steps - this.step > STEPS_IN_A_PASS) return 'working';
    if (frame.pc !== this.pc || frame.fp !== this.fp) return 'undecided';
    if (this.readClock && ticksNow(machine) !== this.tick) return 'working';
    const words = writtenWords(memory);
    const isSame =
      machine.cpu.nvic.primask === this.primask &&
      words.length === this.words.length &&
      words.every((word, index) => word === this.words[index]);
    if (!isSame) return 'working';
    this.jump();
    return 'jumped';
  }

  /** As many whole passes as end before anything could stop the program at one of their step boundaries. */
  private jump(): void {
    const { machine } = this;
    const { cpu } = machine;
    const cycles = cpu.now - this.cycle;
    const steps = machine.steps - this.step;
    // SysTick's count changes only in its handler, which is a hardware event.
    const watchesCounter = this.readClock && machine.settings.timeDriver !== 'systick';
    const nextTick = watchesCounter ? cycleOfTick(machine, this.tick + 1) : Infinity;
    const end = Math.min(nextHardwareEvent(machine), machine.stopCycle, nextTick, cpu.now + LONGEST_JUMP);
    const passes =
      Math.ceil(Math.min((end - cpu.now) / cycles, (machine.stopStep - machine.steps) / steps)) - 1;
    cpu.now += passes * cycles;
    machine.steps += passes * steps;
  }
}
