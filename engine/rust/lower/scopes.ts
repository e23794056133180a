/**
 * Which variables and temporaries exist, and which of them hold a value that must be dropped.
 *
 * Mostly that is known at each point of the code. Where it depends on the path taken, the variable has a drop
 * flag. Whether it needs one shows only further on, so flags and drops are emitted into gaps, afterwards.
 */
import type { Type } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { TAG_COUNT } from '../vm/memory';
import type { HeldValue } from '../vm/program';
import { Label } from './builder';
import type { Context } from './context';
import { dropAround, dropPlace } from './drops';
import { containsCoroutine, needsDrop } from './layout';
import { messages } from './messages';
import { slotPlace, type Place, type SlotPlace, type Stability } from './places';
import { unsupported } from './refuse';

/** The lowest bit of a drop flag. Each of the others says that one part has been moved out. */
export const INITIALIZED = 1;
const PART_LIMIT = 30;

export interface Part {
  offset: number;
  type: Type;
  bit: number;
}

export interface Variable {
  name: string | null;
  type: Type;
  slot: Slot;
  /** Null if the type needs no drop. */
  flag: Slot | null;
  /** Whether the flag is kept. If not, `live` tells, as of the code that is being lowered. */
  flagged: boolean;
  live: boolean;
  parts: Part[];
  region: number;
  /** 0 until its address is taken; null if a reference to it is never checked. */
  tag: number | null;
}

export function placeOf(variable: Variable, stability: Stability = 'changing'): SlotPlace {
  return { kind: 'slot', slot: variable.slot, stability, variable, direct: true };
}

export class Scopes {
  /** Those of all open scopes, oldest first. */
  private readonly variables: Variable[] = [];
  private readonly open: { firstVariable: number; top: number }[] = [];
  /** Stands for code that runs once whenever it is entered, unless it leaves its scopes. */
  private region = 0;
  private regionCount = 0;

  constructor(private readonly cx: Context) {}

  get depth(): number {
    return this.open.length;
  }

  enter(): void {
    this.open.push({ firstVariable: this.variables.length, top: this.cx.code.top });
  }

  /** Whether leaving the innermost scope may run a drop. */
  mayDrop(): boolean {
    const { firstVariable } = this.open[this.depth - 1];
    return this.variables.some((variable, index) => index >= firstVariable && variable.flag !== null);
  }

  /** Whether a jump out to `depth` has anything to do on its way. */
  mustUnwind(depth: number): boolean {
    const first = this.open[depth]?.firstVariable ?? Infinity;
    return this.variables.some(({ flag, tag }, index) => index >= first && (flag !== null || tag !== null));
  }

  /** Ends the innermost scope. Its slots are kept while its result may be in one of them. */
  leave(cx: Context, keepSlots = false): void {
    this.unwindTo(cx, this.depth - 1);
    const { firstVariable, top } = this.open[this.depth - 1];
    this.open.pop();
    this.variables.length = firstVariable;
    if (!keepSlots) cx.code.top = top;
  }

  /** Drops all that is in the scopes deeper than `depth`, before a jump out of them. */
  unwindTo(cx: Context, depth: number): void {
    const first = this.open[depth]?.firstVariable ?? this.variables.length;
    for (let index = this.variables.length - 1; index >= first; index--) {
      const variable = this.variables[index];
      const { live, flag, tag } = variable;
      if (flag === null && tag === null) continue;
      cx.code.later(() => {
        if (flag !== null && (live || variable.flagged)) dropOwned(cx, variable, 0, variable.type);
        if (variable.tag) cx.code.emit(Op.Tag, variable.slot, 0, cx.sizeOf(variable.type), 0);
      });
    }
  }

  /** Lowers code that may be skipped or repeated. */
  conditionally<Result>(lower: () => Result): Result {
    const { region } = this;
    this.region = ++this.regionCount;
    const result = lower();
    this.region = region;
    return result;
  }

  /** Adds a variable, as yet without a value, to the innermost scope. */
  declare(cx: Context, type: Type, slot: Slot, name: string | null = null): Variable {
    const { code } = cx;
    const flag = needsDrop(type) ? code.allocate(1) : null;
    // A future tags its own locals, which would wipe out a tag on the whole of it.
    const isChecked = cx.isUser && cx.sizeOf(type) > 0 && !containsCoroutine(type);
    const { region } = this;
    const tag = isChecked ? 0 : null;
    const variable: Variable = {
      name,
      type,
      slot,
      flag,
      flagged: false,
      live: false,
      parts: [],
      region,
      tag,
    };
    this.variables.push(variable);
    this.setFlag(variable, 0);
    if (isChecked)
      code.later(() => variable.tag && code.emit(Op.Tag, slot, 0, cx.sizeOf(type), variable.tag));
    return variable;
  }

  /** Makes the innermost scope the owner of a value. */
  own(cx: Context, type: Type, slot: Slot, name: string | null = null): Variable {
    const variable = this.declare(cx, type, slot, name);
    this.setLive(variable, true);
    return variable;
  }

  setLive(variable: Variable, live: boolean): void {
    variable.live = live;
    variable.flagged ||= variable.region !== this.region;
    this.setFlag(variable, live ? INITIALIZED : 0);
  }

  /** Notes that the value in a place has been moved out. */
  moveOut(place: Place, type: Type): void {
    const variable = ownerOf(place, type);
    if (!variable) return;
    if (type === variable.type) return this.setLive(variable, false);
    const { bit } = partOf(variable, (place as SlotPlace).slot - variable.slot, type);
    this.cx.code.emit(Op.Or, variable.flag as Slot, variable.flag as Slot, this.cx.image.word(bit)).cost = 0;
  }

  /** Drops what a place holds, if anything, and notes that it is about to be given a new value. */
  replace(cx: Context, place: Place, type: Type): void {
    const variable = ownerOf(place, type);
    if (!variable) {
      if (place.kind === 'slot' && place.direct && place.variable) place.variable.live = true;
      return dropPlace(cx, place, type);
    }
    const offset = (place as SlotPlace).slot - variable.slot;
    const { live } = variable;
    const flag = variable.flag as Slot;
    cx.code.later(() => {
      if (live || variable.flagged) dropOwned(cx, variable, offset, type);
      if (type === variable.type) return;
      const refilled = partsWithin(cx, variable.parts, offset, type).reduce((bits, { bit }) => bits | bit, 0);
      if (refilled !== 0) cx.code.emit(Op.And, flag, flag, cx.image.word(~refilled)).cost = 0;
    });
    if (type === variable.type) this.setLive(variable, true);
  }

  tagOf(variable: Variable): number {
    if (variable.tag === 0) variable.tag = (this.cx.linker.tagsGiven++ % TAG_COUNT) + 1;
    return variable.tag ?? 0;
  }

  /** What is in scope now. Ask once the function has been lowered. */
  snapshot(isWanted: (type: Type) => boolean = () => true): () => HeldValue[] {
    const held = this.variables
      .filter(({ type }) => isWanted(type))
      .map((variable) => ({ variable, live: variable.live }));
    return () =>
      held.flatMap(({ variable: { name, type, slot, flag, flagged, parts }, live }) => {
        const kept = flagged ? flag : null;
        return live || kept !== null ? [{ name, type, slot, flag: kept, parts }] : [];
      });
  }

  private setFlag(variable: Variable, value: number): void {
    const { code, image } = this.cx;
    const { flag } = variable;
    if (flag !== null) code.later(() => variable.flagged && code.move(flag, image.word(value), 1));
  }
}

/** The variable whose drop depends on what happens to this place. */
function ownerOf(place: Place, type: Type): Variable | null {
  return place.kind === 'slot' && place.direct && needsDrop(type) ? place.variable : null;
}

function partOf(variable: Variable, offset: number, type: Type): Part {
  const { parts } = variable;
  variable.flagged = true;
  let part = parts.find((known) => known.offset === offset && known.type === type);
  if (!part) {
    if (parts.length === PART_LIMIT) unsupported(messages.tooManyPartialMoves({ limit: PART_LIMIT }));
    parts.push((part = { offset, type, bit: 2 << parts.length }));
  }
  return part;
}

/** Those of the parts that are the value at `offset`, or lie in it. */
export function partsWithin(cx: Context, parts: Part[], offset: number, type: Type): Part[] {
  return parts.filter((part) => cx.layouts.holds(type, part.offset - offset, part.type));
}

/** Drops what is left of a variable, or of the part of it at `offset`. */
function dropOwned(cx: Context, variable: Variable, offset: number, type: Type): void {
  if (!variable.flagged) return dropPlace(cx, slotPlace(variable.slot + offset, 'changing'), type);
  const gone = new Label();
  cx.code.jumpIf(Op.JumpIfEqual, variable.flag as Slot, cx.image.word(0), gone);
  dropAround(cx, variable, offset, type);
  cx.code.place(gone);
}
