/** Collects the instructions of one function, and hands out the slots of its frame. */
import { FRAME, Op, type Slot } from '../vm/instructions';
import type { Site } from '../vm/program';
import { costOf } from './cycles';
import { messages } from './messages';
import { unsupported } from './refuse';

export interface Instruction {
  op: Op;
  a: number;
  b: number;
  c: number;
  d: number;
  cost: number;
  site: Site;
  /** Where a jump goes. */
  target: Label | null;
}

export class Label {
  /** Whether anything jumps here. */
  used = false;
  pc = 0;
  /** Set in place of placing it, where it turns out to be the same as another. */
  sameAs: Label | null = null;

  resolved(): Label {
    return this.sameAs?.resolved() ?? this;
  }
}

/** A nested list is a gap that `later` has filled. */
export type Code = (Instruction | Label | Code)[];

const INSTRUCTION_LIMIT = 500_000;

export function checkSize(instructions: number): void {
  if (instructions > INSTRUCTION_LIMIT) unsupported(messages.programTooLarge({ limit: INSTRUCTION_LIMIT }));
}

export class Builder {
  readonly code: Code = [];
  /** The frame on the stack. A future's locals are not in it. */
  readonly frame = { size: 0 };
  /** How many instructions have been emitted. */
  length = 0;
  /** Slots below `top` are in use. */
  top = 0;
  highestTop = 0;
  /** False after a jump or return, until a label that is jumped to. Nothing is emitted meanwhile. */
  reachable = true;
  site: Site = { line: null, call: null, frame: this.frame };
  /** Whether what is emitted costs what the user's code does. */
  isUser = false;

  private current = this.code;
  private readonly gaps: (() => void)[] = [];

  allocate(size: number): Slot {
    const slot = FRAME + this.top;
    this.top += size;
    this.highestTop = Math.max(this.highestTop, this.top);
    return slot;
  }

  emit(op: Op, a = 0, b = 0, c = 0, d = 0, target: Label | null = null): Instruction {
    const instruction = {
      op,
      a,
      b,
      c,
      d,
      cost: costOf(op, a, b, c, this.isUser),
      site: this.site,
      target,
    };
    if (this.reachable) {
      this.current.push(instruction);
      checkSize(++this.length);
      if (target) target.used = true;
    }
    if (op === Op.Jump || op === Op.Return || op === Op.TextPanic || op === Op.Unreachable)
      this.reachable = false;
    return instruction;
  }

  move(to: Slot, from: Slot, size: number): void {
    if (to !== from && size > 0) this.emit(size === 1 ? Op.Move : Op.MoveMany, to, from, 0, size);
  }

  jump(target: Label): void {
    this.emit(Op.Jump, 0, 0, 0, 0, target);
  }

  jumpIf(op: Op, left: Slot, right: Slot, target: Label): void {
    this.emit(op, 0, left, right, 0, target);
  }

  place(label: Label): void {
    this.current.push(label);
    this.reachable ||= label.used;
  }

  redirect(label: Label, target: Label): void {
    label.sameAs = target;
    target.used ||= label.used;
  }

  /** Places a label that code further on will jump back to. */
  here(): Label {
    const label = new Label();
    this.place(label);
    return label;
  }

  /** Places a label that a call or a resumed future comes to. */
  entry(): Label {
    this.reachable = true;
    return this.here();
  }

  /** Leaves a gap, which `fill` fills once the rest of the function is known. */
  later(fill: () => void): void {
    if (!this.reachable) return;
    checkSize(this.gaps.length);
    const gap: Code = [];
    const { top, site, isUser } = this;
    this.current.push(gap);
    this.gaps.push(() => {
      this.current = gap;
      this.top = top;
      this.site = site;
      this.isUser = isUser;
      this.reachable = true;
      fill();
    });
  }

  fillGaps(): void {
    // Filling one may leave more.
    for (const fill of this.gaps) fill();
    this.gaps.length = 0;
    this.current = this.code;
  }
}
